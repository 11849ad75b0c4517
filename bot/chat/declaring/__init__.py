"""This package has what a feature uses to declare its commands, options, buttons, jobs and the like."""
