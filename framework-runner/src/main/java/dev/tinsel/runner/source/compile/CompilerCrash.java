package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.core.host.PluginException;

/** Words a failure of {@code javac} itself, which some valid programs bring about. */
final class CompilerCrash {
    private CompilerCrash() {}

    static PluginException of(Unit unit, Throwable thrown) {
        Throwable cause = thrown;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String remedy = cause instanceof VirtualMachineError
                ? "Split a very long or deeply nested expression into several statements."
                : "That is a bug in the JDK. Write what you changed last in another way, or point JAVA_HOME at another JDK.";
        return new PluginException("It does not compile:\n" + unit.file().shownAs()
                + ": javac crashed on this file or on a helper that it uses ("
                + cause.getClass().getSimpleName() + ").\n" + remedy);
    }
}
