workers-unexpected = Something went wrong ({ $cause }). Try again, or start the referee again.
