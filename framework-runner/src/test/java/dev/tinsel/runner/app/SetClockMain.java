package dev.tinsel.runner.app;

import dev.tinsel.runner.core.Machine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;

/** The {@code tinsel} command, on a clock that shows whatever time a file holds. */
public final class SetClockMain {
    private SetClockMain() {}

    public static void main(String[] args) {
        Path file = Path.of(System.getProperty("clock"));
        InstantSource time = () -> {
            try {
                return Instant.parse(Files.readString(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        System.exit(Main.run(
                terminal -> {
                    Machine real = Machine.of(terminal);
                    return new Machine(
                            real.workspace(),
                            real.environment(),
                            terminal,
                            real.ticker(),
                            time.withZone(ZoneOffset.UTC),
                            real.sleeper());
                },
                args));
    }
}
