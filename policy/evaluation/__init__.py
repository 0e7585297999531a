"""Score any policy by the measures of Ferret-UI 2 and RWKV-UI."""
