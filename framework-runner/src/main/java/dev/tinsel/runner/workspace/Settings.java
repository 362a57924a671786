package dev.tinsel.runner.workspace;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.terminal.Terminal;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/** The workspace's {@code tinsel.properties}. A backslash is an ordinary character there, for Windows paths. */
public final class Settings {
    public static final String FILE = "tinsel.properties";
    private static final List<String> KEYS =
            List.of("classpath", "contact", "hide", "inputs", "memory", "solutions", "timeout");

    private final Properties values = new Properties();

    private Settings() {}

    public static Settings read(Workspace workspace, Terminal terminal) {
        Settings settings = new Settings();
        Path file = workspace.resolve(FILE);
        if (Files.exists(file)) {
            try {
                settings.values.load(new StringReader(TextFiles.read(file).replace("\\", "\\\\")));
            } catch (IOException e) {
                throw UserError.cannot("read", FILE, e);
            }
        }
        for (String key : settings.values.stringPropertyNames()) {
            if (!KEYS.contains(key)) {
                terminal.warn(
                        FILE + ": there is no setting \"" + key + "\"; there are " + String.join(", ", KEYS) + ".");
            }
        }
        return settings;
    }

    public Optional<String> get(String key) {
        String value = values.getProperty(key, "").strip();
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** Returns the values between commas. */
    public List<String> list(String key) {
        List<String> items = new ArrayList<>();
        for (String item : values.getProperty(key, "").split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }
}
