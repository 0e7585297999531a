"""Put the booking form (see `form.py`) on a phone's rig."""

from tests.rigs import form_android, form_ios
from tests.rigs.form import FormStage


def show(rig, *labels):
    """Show these controls, from the top down, and return the app behind them."""
    is_android = rig.address.startswith("android")
    controls = (form_android if is_android else form_ios).CONTROLS
    stage = FormStage(rig.stage.width, rig.stage.height, {label: controls[label] for label in labels})
    rig.app, rig.stage, rig.device.stage = stage.app, stage, stage
    if is_android:
        rig.device.stages[0] = stage
    return stage.app
