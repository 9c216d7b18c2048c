"""The skills of school math. Each topic is one module, whose `GAME` is a quiz on its skills."""
