@echo off
rem Written by `tabkin install`. A browser has none of a shell's settings, so they are fixed here.
rem The paths below are UTF-8. Without its own input, chcp would swallow the browser's.
"%SystemRoot%\System32\chcp.com" 65001 <nul >nul
setlocal DisableDelayedExpansion
set "TABKIN_HOME=$data"
set "TABKIN_MODEL=$model"
"$python" -P -m tabkin.live
