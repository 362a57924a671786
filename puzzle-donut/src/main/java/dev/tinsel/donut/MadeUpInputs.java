package dev.tinsel.donut;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Reads the mazes that the jar holds. The tests' generator made them, which is slow in a new JVM. */
final class MadeUpInputs {
    private MadeUpInputs() {}

    static String read(String name) {
        try (InputStream file = Objects.requireNonNull(MadeUpInputs.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
