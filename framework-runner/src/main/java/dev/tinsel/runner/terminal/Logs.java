package dev.tinsel.runner.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import com.google.auto.service.AutoService;
import org.slf4j.Logger;

/**
 * Sends Logback to standard error. It is set up in code, and only when someone first asks for a logger, because
 * starting it takes longer than solving both puzzles. In a program that only embeds the runner it stands aside.
 */
@AutoService(Configurator.class)
public final class Logs extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        String level = System.getProperty(LogLevel.PROPERTY);
        if (level == null) {
            return ExecutionStatus.INVOKE_NEXT_IF_ANY;
        }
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
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.toLevel(level));
        loggers.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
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
