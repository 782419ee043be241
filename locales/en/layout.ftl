### Problem files, and inputs that break them.
