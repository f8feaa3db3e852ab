#!/bin/sh
# Written by `tabkin install`. A browser has none of a shell's settings, so they are fixed here.
export TABKIN_HOME=$data
export TABKIN_MODEL=$model
exec $python -P -m tabkin.live
