@echo off
rem Runs Glyphcade from this checkout, setting it up the first time. Arguments go to glyphcade.
setlocal
set NoDefaultCurrentDirectoryInExePath=1
set "root=%~dp0"

rem While the folder and these files' sizes and times stay the same, prepare.py need not be asked.
for %%F in ("%root%pyproject.toml") do set "project=%%~zF %%~tF"
for %%F in ("%root%constraints.txt") do set "pins=%%~zF %%~tF"
set stamp="%root% %project% %pins%"
set ready=""
if exist "%root%.venv\ready-stamp" set /p ready=<"%root%.venv\ready-stamp"
if %ready%==%stamp% goto play

set candidates=py python python3
if defined PYTHON set candidates="%PYTHON:"=%"
set found=
for %%P in (%candidates%) do if not defined found call :try %%P
if not defined found goto no_python
call %found% "%root%scripts\prepare.py"
if not %errorlevel%==0 exit /b 2
>"%root%.venv\ready-stamp" echo %stamp%

:play
"%root%.venv\Scripts\glyphcade.exe" %*
exit /b %errorlevel%

:try
call %1 -I -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 set found=%1
exit /b

:no_python
>&2 echo Glyphcade needs Python 3.11 or newer. Install it, or set PYTHON to its path.
exit /b 2
