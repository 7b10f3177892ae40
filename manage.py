#!/usr/bin/env python3
from sheepfold.cli import main

if __name__ == "__main__":
    main()
