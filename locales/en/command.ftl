### The command's own notes and errors.
