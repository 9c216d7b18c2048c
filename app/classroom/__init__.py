"""Teachers, classes and activities, laid over the plays. Each package here does one job."""
