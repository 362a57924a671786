package dev.tinsel.runner.support.workspace;

import dev.tinsel.runner.support.base.Spelling;
import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The workspace's {@code tinsel.properties}. Quotes and a trailing comment are taken off a value, unless
 * the value with them is the name of something that exists.
 */
public final class Settings {
    public static final String FILE = "tinsel.properties";

    private record Setting(int line, String spelling, String value) {}

    private final Map<String, Setting> settings = new LinkedHashMap<>();
    private final TypedPaths paths;
    private final Consumer<String> warnings;

    private Settings(TypedPaths paths, Consumer<String> warnings) {
        this.paths = paths;
        this.warnings = warnings;
    }

    public static Settings read(Workspace workspace, Environment environment, Consumer<String> warnings) {
        Settings settings = new Settings(new TypedPaths(workspace, environment), warnings);
        Path file = workspace.resolve(FILE);
        if (Files.exists(file)) {
            try {
                for (Iterator<TextFiles.Line> lines = TextFiles.lines(file).iterator(); lines.hasNext(); ) {
                    settings.add(lines.next(), lines);
                }
            } catch (IOException e) {
                throw UserError.cannot("read", FILE, e);
            }
        }
        return settings;
    }

    /** Forgets each setting that nothing reads, with a warning. */
    public void dropAllBut(Set<String> known) {
        for (String key : List.copyOf(settings.keySet())) {
            if (!known.contains(key)) {
                Set<String> sorted = new TreeSet<>(known);
                String advice = Spelling.near(key, sorted)
                        .map(near -> "did you mean " + near + "?")
                        .orElse("there are " + String.join(", ", sorted) + ".");
                Setting unknown = Objects.requireNonNull(settings.remove(key));
                warnings.accept(
                        placeOf(unknown.line()) + "there is no setting \"" + unknown.spelling() + "\"; " + advice);
            }
        }
    }

    public Optional<String> get(String key) {
        String value = TypedValues.value(typed(key));
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** Returns a value as a parser reads it, and adds the place to a {@link UserError} that it throws. */
    public <T> Optional<T> get(String key, Function<String, T> parser) {
        try {
            return get(key).map(parser);
        } catch (UserError e) {
            throw refuse(key, e.text());
        }
    }

    /** Returns the values between commas. */
    public List<String> list(String key) {
        return TypedValues.items(typed(key), ",");
    }

    /** Returns the names between commas or semicolons, given a test of whether something has a name. */
    public List<String> names(String key, Predicate<String> exists) {
        return orLiteral(key, TypedValues.items(typed(key), ",;"), exists);
    }

    /** Returns the paths between commas or semicolons, as this system writes them. They may hold placeholders. */
    public List<String> paths(String key) {
        List<String> meant = new ArrayList<>();
        for (String item : TypedValues.items(typed(key), ",;")) {
            meant.add(paths.plain(item));
        }
        List<String> usable = new ArrayList<>();
        for (String path : orLiteral(key, meant, paths::exists)) {
            Optional<String> flaw = paths.flaw(path);
            if (flaw.isPresent()) {
                throw refuse(key, flaw.get());
            }
            // A file that two machines share may list a path for each.
            if (!paths.isForeign(path)) {
                usable.add(path);
            }
        }
        if (usable.isEmpty() && !meant.isEmpty()) {
            throw refuse(key, meant.get(0) + " starts with a Windows drive. Write it from the workspace.");
        }
        return usable;
    }

    /** Tells whether some other setting than one starts with a text. */
    public boolean isStartOfAnother(String key, String text) {
        return settings.keySet().stream()
                .anyMatch(other -> !other.equals(key)
                        && get(other).orElse("").replace('\\', '/').startsWith(text));
    }

    /** Returns the number of the line on which a setting starts, or 0. */
    int lineOf(String key) {
        Setting setting = settings.get(key);
        return setting == null ? 0 : setting.line();
    }

    /** Makes the error for a bad value, with its file and line. */
    public UserError refuse(String key, String why) {
        return new UserError(placeOf(key) + why);
    }

    public void warn(String key, String what) {
        warnings.accept(placeOf(key) + what);
    }

    /**
     * Chooses between two readings of a list. In {@code try #2/in}, the {@code #} normally starts a comment; but if a file
     * has just that name, the whole line is read literally. The first item on which the readings differ decides.
     */
    private List<String> orLiteral(String key, List<String> meant, Predicate<String> exists) {
        List<String> literal = TypedValues.between(typed(key), ",");
        for (String item : literal) {
            if (!meant.contains(item)) {
                if (!exists.test(item)) {
                    return meant;
                }
                meant.stream()
                        .filter(other -> !literal.contains(other) && exists.test(other))
                        .findFirst()
                        .ifPresent(
                                other -> warn(key, item + " exists to the letter, so " + other + " is passed over."));
                return literal;
            }
        }
        return meant;
    }

    private void add(TextFiles.Line line, Iterator<TextFiles.Line> following) {
        String tidy = line.tidy();
        if (tidy.isEmpty() || "#!;".indexOf(tidy.charAt(0)) >= 0 || tidy.startsWith("//")) {
            return;
        }
        String text = line.text();
        int start = skipBlanks(text, 0);
        int end = start;
        while (end < text.length() && "=:".indexOf(text.charAt(end)) < 0 && !isBlank(text, end)) {
            end++;
        }
        int at = skipBlanks(text, end);
        String value = text.substring(text.startsWith("=", at) || text.startsWith(":", at) ? at + 1 : at)
                .strip();
        if (line.hasStrays()
                && !StandardCharsets.US_ASCII.newEncoder().canEncode(String.join("", TypedValues.items(value, "")))) {
            throw new UserError(placeOf(line.number()) + "The value " + TextFiles.NOT_UTF_8 + ".");
        }
        while ((value.endsWith(", \\") || value.endsWith(",\\")) && following.hasNext()) {
            value = value.substring(0, value.length() - 1) + following.next().tidy();
        }
        put(new Setting(line.number(), text.substring(start, end), value));
    }

    private void put(Setting setting) {
        String key = TypedValues.value(setting.spelling()).toLowerCase(Locale.ROOT);

        Setting earlier = settings.get(key);
        if (earlier == null
                || setting.spelling().equals(key)
                || !earlier.spelling().equals(key)) {
            settings.put(key, setting);
        }
        if (earlier != null && !earlier.value().equals(setting.value())) {
            warn(
                    key,
                    key + " is set on lines " + earlier.line() + " and " + setting.line() + "; only this one counts.");
        }
    }

    private String typed(String key) {
        Setting setting = settings.get(key);
        return setting == null ? "" : setting.value();
    }

    private String placeOf(String key) {
        Setting setting = settings.get(key);
        return setting == null ? FILE + ": " : placeOf(setting.line());
    }

    private static String placeOf(int line) {
        return FILE + ", line " + line + ": ";
    }

    private static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && isBlank(text, at)) {
            at++;
        }
        return at;
    }

    private static boolean isBlank(String text, int at) {
        return TextFiles.tidy(text.substring(at, at + 1)).isEmpty();
    }
}
