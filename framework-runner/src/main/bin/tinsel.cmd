@echo off
rem Starts Tinsel from its package. Needs a JDK 17 or newer, in JAVA_HOME or on the PATH.
setlocal
set "TINSEL_JAVA=java"
if defined JAVA_HOME set "TINSEL_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if exist "%TINSEL_JAVA%" goto run) else (where /q java && goto run)
echo error: There is no Java. Install a JDK, 17 or newer, or point JAVA_HOME at one. 1>&2
exit /b 2

:run
"%TINSEL_JAVA%" -Xlog:disable -XX:-UsePerfData -Djava.awt.headless=true %TINSEL_OPTS% -cp "%~dp0..\lib\framework-runner.jar" dev.tinsel.runner.app.Main %*
exit /b %ERRORLEVEL%
