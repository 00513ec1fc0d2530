@echo off
rem Double-click this on Windows. It starts Thrice, lets phones in, and opens the browser.
title Thrice
pushd "%~dp0"
if not exist scripts\serve goto still_zipped

set thrice_python=py
py -c "pass" >nul 2>&1 || set thrice_python=python
%thrice_python% -c "pass" >nul 2>&1 || goto no_python

%thrice_python% scripts\serve --host 0.0.0.0 --open %*
if errorlevel 1 goto failed
exit /b 0

:still_zipped
echo The rest of Thrice is not beside this file. If it is still in the zip, right-click the zip,
echo choose Extract All, and double-click Start Thrice in the new folder.
goto failed

:no_python
echo Thrice needs Python. Install it from https://www.python.org/downloads/
echo and then double-click Start Thrice again.

:failed
pause
exit /b 1
