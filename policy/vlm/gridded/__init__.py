"""The gridded multimodal model of Ferret-UI 2, as a policy. Start reading at model.py."""
