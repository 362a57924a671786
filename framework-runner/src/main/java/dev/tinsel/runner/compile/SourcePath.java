package dev.tinsel.runner.compile;

import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.workspace.FileStamps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;

/** A unit's helpers by the classes that they declare, so that neither a helper's folder nor its name matters. */
final class SourcePath {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final Pattern TOP_LEVEL =
            Pattern.compile("(?m)^(?:[a-z-]+ +)*?(?:class|record|enum|@?interface) +(\\p{javaJavaIdentifierPart}+)");

    /** What a file declares, for as long as it has a stamp. */
    record Declared(String stamp, String text, String packageName, List<String> names) {}

    private final Map<String, Map<String, JavaText>> byPackage = new HashMap<>();

    /** Takes what is known of files from earlier units, and adds to it. */
    SourcePath(Unit unit, Map<Path, Declared> known) {
        List<SourceFile> helpers = new ArrayList<>(unit.helpers());
        helpers.remove(unit.file());
        helpers.sort(Comparator.comparingInt(helper -> distance(unit.file().path(), helper.path())));
        for (SourceFile helper : helpers) {
            try {
                String stamp = FileStamps.of(List.of(helper.path()));
                Declared declared = known.get(helper.path());
                if (declared == null || !declared.stamp().equals(stamp)) {
                    declared = declaredIn(helper, stamp);
                    known.put(helper.path(), declared);
                }
                add(helper, declared);
            } catch (PluginException unreadable) {
                // A day that needs this helper is told which class is missing.
            }
        }
    }

    List<JavaFileObject> filesIn(String packageName) {
        return List.copyOf(byPackage.getOrDefault(packageName, Map.of()).values());
    }

    /** Returns the files that the compiler has needed. */
    List<JavaText> used() {
        return byPackage.values().stream()
                .flatMap(files -> files.values().stream())
                .filter(JavaText::wasRead)
                .toList();
    }

    private static Declared declaredIn(SourceFile helper, String stamp) {
        String text = helper.read();
        Matcher declared = PACKAGE.matcher(text);
        List<String> names = new ArrayList<>();
        TOP_LEVEL.matcher(text).results().forEach(type -> names.add(type.group(1)));
        String stem = String.valueOf(helper.path().getFileName()).replace(".java", "");
        if (names.isEmpty() || text.contains(" " + stem)) {
            names.add(stem);
        }
        return new Declared(stamp, text, declared.find() ? declared.group(1) : "", names);
    }

    private void add(SourceFile helper, Declared declared) {
        String prefix = declared.packageName().isEmpty() ? "" : declared.packageName() + ".";
        for (String name : declared.names()) {
            byPackage
                    .computeIfAbsent(declared.packageName(), key -> new HashMap<>())
                    .putIfAbsent(name, new JavaText(helper, declared.text(), prefix + name));
        }
    }

    /** Counts the steps between folders; one up is shorter than one down, where another year's helpers lie. */
    private static int distance(Path day, Path helper) {
        int steps = 0;
        for (Path step : Objects.requireNonNull(day.getParent()).relativize(helper)) {
            steps += step.toString().equals("..") ? 1 : 100;
        }
        return steps;
    }
}
