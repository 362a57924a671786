package dev.tinsel.runner.source.methods;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.loading.PluginLoader;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a part or a constructor may ask for, by the type of a parameter. */
public enum ParameterKind {
    INPUT("dev.tinsel.api.Input"),
    GRID("dev.tinsel.api.Grid"),
    TEXT("java.lang.String"),
    LINES("java.util.(List|ArrayList|Collection)", "java.lang.Iterable"),
    LINE_ARRAY("java.lang.String\\[]"),
    LINE_STREAM("java.util.stream.Stream"),
    CHARACTERS("char\\[]\\[]"),
    SCANNER("java.util.Scanner"),
    READER("java.io.(Buffered)?Reader"),
    BYTES("java.io.InputStream"),
    PATH("java.nio.file.Path"),
    FILE("java.io.File"),
    URL("java.net.URL"),
    CONTEXT("dev.tinsel.api.Context"),
    DAY_CLASS("java.lang.Class(<.*>)?"),
    OUTPUT("java.io.PrintStream");

    /** The usual types, as a message lists them. */
    static final String TYPES = "Input, Grid, String, List<String> or Context";

    /**
     * What the arguments of one call are made from.
     *
     * @param afterConstructor is given each instance that is made for the call
     */
    public record Supplies(
            Input input,
            Context context,
            Supplier<Path> file,
            Supplier<Class<?>> dayClass,
            InputCopies copies,
            Consumer<Object> afterConstructor) {}

    private final String typeName;

    ParameterKind(String... typeNames) {
        typeName = "(" + String.join("|", typeNames) + ")(<(\\? extends )?java.lang.String>)?";
    }

    /** Looks one up by a full name with its type arguments, such as {@code java.util.List<java.lang.String>}. */
    public static Optional<ParameterKind> of(String typeName) {
        for (ParameterKind kind : values()) {
            if (typeName.matches(kind.typeName)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    /** Tells whether it hands over the input itself. */
    public boolean isInput() {
        return compareTo(BYTES) <= 0;
    }

    public boolean isFile() {
        return this == PATH || this == FILE || this == URL;
    }

    Object make(Supplies supplies) {
        return this == LINES || this == LINE_ARRAY || this == CHARACTERS
                ? supplies.copies().handOut(this, supplies)
                : makeNew(supplies);
    }

    Object makeNew(Supplies supplies) {
        Input input = supplies.input();
        return switch (this) {
            case INPUT -> input;
            case GRID -> input.grid();
            case TEXT -> withoutLastLineEnd(textOf(input));
            case LINES -> new ArrayList<>(textOf(input).lines().toList());
            case LINE_ARRAY -> textOf(input).lines().toArray(String[]::new);
            case LINE_STREAM -> textOf(input).lines();
            case CHARACTERS -> textOf(input).lines().map(String::toCharArray).toArray(char[][]::new);
            case SCANNER -> new Scanner(textOf(input));
            case READER -> new BufferedReader(new StringReader(textOf(input)));
            case BYTES -> new ByteArrayInputStream(textOf(input).getBytes(UTF_8));
            case PATH -> supplies.file().get();
            case FILE -> supplies.file().get().toFile();
            case URL -> PluginLoader.urlOf(supplies.file().get());
            case CONTEXT -> supplies.context();
            case DAY_CLASS -> supplies.dayClass().get();
            case OUTPUT -> System.out;
        };
    }

    /** Returns the text without the lines of only spaces at its end, which {@link Input#text()} keeps. */
    private static String textOf(Input input) {
        String text = input.text();
        return text.substring(0, text.indexOf('\n', text.stripTrailing().length()) + 1);
    }

    private static String withoutLastLineEnd(String text) {
        return text.substring(0, text.length() - 1);
    }
}
