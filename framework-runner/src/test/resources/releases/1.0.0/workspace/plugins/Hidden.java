This would not compile.
