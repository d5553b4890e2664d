@echo off
rem Double-click this on Windows. The first time, it installs what it needs.
cd /d "%~dp0"
if exist .venv\.installed goto run
set PYTHON=py -3
where py >nul 2>nul || set PYTHON=python
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" || goto no_python
echo Installing. This takes a minute, and needs the internet just this once.
%PYTHON% -m venv .venv || goto failed
.venv\Scripts\python -m pip install --quiet --editable . || goto failed
type nul > .venv\.installed

:run
.venv\Scripts\python -m pigtickler studio "%USERPROFILE%\Documents\Pig Tickler" %* || goto failed
exit /b 0

:no_python
echo Install Python 3.11 or later from https://www.python.org/downloads/ and then double-click this again.
:failed
pause
exit /b 1
