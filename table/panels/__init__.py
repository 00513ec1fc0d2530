"""The roll panels: what each shows for the thing that is picked on a sheet."""
