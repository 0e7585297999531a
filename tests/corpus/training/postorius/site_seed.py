from allauth.account.models import EmailAddress
from django.contrib.auth.models import User

alma = User.objects.create_superuser("alma", "alma@mail.example", "four-part-song2")
EmailAddress.objects.create(user=alma, email=alma.email, verified=True, primary=True)
