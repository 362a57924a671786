package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Gives SLF4J a Logback that writes to standard error. It is set up in code, and only when someone first asks for a
 * logger, because starting it takes longer than solving both puzzles. No services file names it, only {@link LogLevel}
 * does, so a program that embeds the runner keeps its own logging.
 */
public final class Logs implements SLF4JServiceProvider {
    private final LoggerContext loggers = new LoggerContext();
    private final IMarkerFactory markers = new BasicMarkerFactory();
    private final MDCAdapter mdc = new LogbackMDCAdapter();

    @Override
    public void initialize() {
        loggers.setMDCAdapter(mdc);
        PatternLayout layout = new SafeLayout();
        layout.setContext(loggers);
        layout.setPattern("%-5level %logger{0}: %msg%n");
        layout.start();

        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setContext(loggers);
        encoder.setCharset(UTF_8);
        encoder.setLayout(layout);
        encoder.start();

        ConsoleAppender<ILoggingEvent> appender = new ConsoleAppender<>();
        appender.setContext(loggers);
        appender.setTarget("System.err");
        appender.setEncoder(encoder);
        appender.start();

        loggers.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.toLevel(System.getProperty(LogLevel.PROPERTY)));
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        loggers.start();
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return loggers;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return markers;
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return mdc;
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0";
    }

    /** A plugin's entry may have several lines. The runner's has one, whatever the files in it are called. */
    private static final class SafeLayout extends PatternLayout {
        @Override
        public String doLayout(ILoggingEvent event) {
            String text = super.doLayout(event).replace("\r\n", "\n");
            return event.getLoggerName().equals(LogLevel.RUNNER)
                    ? Printable.line(text.stripTrailing()) + "\n"
                    : Printable.text(text);
        }
    }
}
