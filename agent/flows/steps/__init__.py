"""What a step of a flow can do. A subclass of `StepKind` in any file here is a new step."""
