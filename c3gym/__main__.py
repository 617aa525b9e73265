"""`python -m c3gym` is the `c3gym` command."""

from c3gym.cli import main

if __name__ == "__main__":
    main()
