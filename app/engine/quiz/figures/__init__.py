"""The figures that any skill can use. Each is data, which `templates/figures/<kind>.html` draws."""
