package dev.tinsel.runner.support.terminal;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;

/** Chooses what {@link Logs} lets through, without starting it. */
public final class LogLevel {
    static final String PROPERTY = "tinsel.log";
    static final String RUNNER = "tinsel";

    private static final String PROVIDER = "slf4j.provider";

    private LogLevel() {}

    /** Plugins are heard from INFO up, and everything with {@code --verbose}. */
    public static void set(boolean verbose) {
        System.setProperty(PROPERTY, verbose ? "DEBUG" : "INFO");
        System.setProperty(PROVIDER, "dev.tinsel.runner.support.terminal.Logs");
        System.setProperty("slf4j.internal.verbosity", "WARN");
    }

    /** Lets a plugin's own copy of SLF4J find its own provider. The host puts the property back afterwards. */
    public static void leaveToOtherCopy() {
        System.clearProperty(PROVIDER);
    }

    /** The runner logs nothing but DEBUG, so a quiet run need not start Logback for it. */
    public static Logger runnerLog(boolean verbose) {
        return verbose ? LoggerFactory.getLogger(RUNNER) : NOPLogger.NOP_LOGGER;
    }
}
