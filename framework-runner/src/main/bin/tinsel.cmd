@echo off
rem Starts Tinsel from its package. Needs a JDK 17 or newer, in JAVA_HOME or on the PATH.
rem The shell script beside this one explains the options. Paths stay out of parentheses, since they may hold one.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0..\lib\framework-runner.jar") do set "TINSEL_JAR=%%~fF"

set "TINSEL_JAVA="
if defined JAVA_HOME goto home
for %%F in (java.exe) do set "TINSEL_JAVA=%%~$PATH:F"
goto found
:home
set "TINSEL_JAVA=%JAVA_HOME:"=%\bin\java.exe"
:found
if exist "%TINSEL_JAVA%" goto version
echo error: There is no Java. Install a JDK, 17 or newer, or point JAVA_HOME at one. 1>&2
exit /b 2

:version
set "TINSEL_VERSION=17"
for /f "tokens=3,4" %%A in ('call "%TINSEL_JAVA%" -fullversion 2^>^&1') do if "%%A"=="version" set "TINSEL_VERSION=%%~B"
for /f "delims=.+-" %%A in ("%TINSEL_VERSION%") do set "TINSEL_MAJOR=%%A"
if %TINSEL_MAJOR% geq 17 goto archive
echo error: "%TINSEL_JAVA%" is older than Java 17. Point JAVA_HOME at a newer JDK. 1>&2
exit /b 2

:archive
set "TINSEL_CACHE=%LOCALAPPDATA%"
if not defined LOCALAPPDATA set "TINSEL_CACHE=%USERPROFILE%\.cache"
if not defined XDG_CACHE_HOME goto key
if "%XDG_CACHE_HOME:~1,1%"==":" set "TINSEL_CACHE=%XDG_CACHE_HOME%"
:key
for %%F in ("%TINSEL_JAR%") do set "TINSEL_KEY=%TINSEL_VERSION%-%%~zF-%%~tF"
set "TINSEL_KEY=%TINSEL_KEY:/=%"
set "TINSEL_KEY=%TINSEL_KEY::=%"
set "TINSEL_ARCHIVE=%TINSEL_CACHE%\tinsel\classes-%TINSEL_KEY: =%.jsa"
set TINSEL_SHARE="-Dtinsel.archive.wanted=%TINSEL_ARCHIVE%"
if not exist "%TINSEL_ARCHIVE%" goto run
for %%F in ("%TINSEL_ARCHIVE%") do set "TINSEL_SEAL=%TINSEL_ARCHIVE%.%%~zF"
for %%F in ("%TINSEL_ARCHIVE%") do set "TINSEL_TIME=%%~tF"
if not exist "%TINSEL_SEAL%" goto run
for %%F in ("%TINSEL_SEAL%") do set "TINSEL_SEALED=%%~tF"
if not "%TINSEL_TIME%"=="%TINSEL_SEALED%" goto run
set TINSEL_SHARE="-XX:SharedArchiveFile=%TINSEL_ARCHIVE%" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 "-Dtinsel.archive=%TINSEL_ARCHIVE%"

:run
set "TINSEL_MODULES="
if %TINSEL_MAJOR% geq 22 set "TINSEL_MODULES=--enable-native-access=ALL-UNNAMED --add-modules=java.instrument"
"%TINSEL_JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:-PrintWarnings -Xlog:disable -XX:-UsePerfData %TINSEL_MODULES% -Djava.awt.headless=true %TINSEL_SHARE% %TINSEL_OPTS% -cp "%TINSEL_JAR%" dev.tinsel.runner.app.Main %*
exit /b %ERRORLEVEL%
