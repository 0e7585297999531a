"""Each module puts the questions of one benchmark to a policy, and yields a result for each."""
