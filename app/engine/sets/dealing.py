from app.engine.sets.questions import SetQuestion

shuffled = SetQuestion.shuffled
