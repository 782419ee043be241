### A hunt and its report.
