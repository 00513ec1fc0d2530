from thrice.cli import main

main(prog_name="thrice")
