@echo off
rem Runs Tinsel from a checkout, and first builds it if it is missing or stale. Needs a JDK and Maven.
setlocal DisableDelayedExpansion
set "TINSEL_ROOT=%~dp0"
set "TINSEL_BIN=%~dp0framework-runner\target\tinsel\bin\tinsel.cmd"
if not exist "%TINSEL_BIN%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TINSEL_ROOT; $zip = @(Get-Item framework-runner\target\tinsel-*.zip); if (-not $zip) { exit 1 }; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $zip[-1].LastWriteTime }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building Tinsel. The first time, Maven also downloads what that needs. 1>&2
if not defined JAVA_HOME goto maven
rem Maven takes no quotes in it.
set "JAVA_HOME=%JAVA_HOME:"=%"
:maven
pushd "%TINSEL_ROOT%"
call mvn -B -q -Dquick package <nul 1>&2
set "TINSEL_BUILD=%ERRORLEVEL%"
popd
if "%TINSEL_BUILD%"=="0" goto run
echo error: The build failed. Tinsel needs Maven and a JDK, 17 or later. 1>&2
exit /b 2

:run
"%TINSEL_BIN%" %*
