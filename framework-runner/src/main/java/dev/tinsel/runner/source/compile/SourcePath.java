package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.support.workspace.FileStamps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.tools.JavaFileObject;

/** A unit's helpers by the classes that they declare, so that neither a helper's folder nor its name matters. */
final class SourcePath {
    private final Map<String, Map<String, JavaText>> byPackage = new HashMap<>();
    private final Map<Path, Outline> outlines = new HashMap<>();

    /** A file as it was when it had some stamp, with the full names of the types that it declares. */
    record Outline(String stamp, List<String> names) {}

    /** @param known the outlines of earlier units, to which this adds */
    SourcePath(Unit unit, Map<Path, Outline> known) {
        List<SourceFile> helpers = new ArrayList<>(unit.helpers());
        helpers.removeAll(unit.roots());
        helpers.sort(Comparator.comparingInt(helper -> distance(unit.file().path(), helper.path())));
        for (SourceFile helper : helpers) {
            String stamp = FileStamps.ofFile(helper.path());
            Outline outline = known.get(helper.path());
            if (outline == null || !outline.stamp().equals(stamp)) {
                outline = new Outline(stamp, helper.readOrEmpty().typeNames(helper.stem()));
                known.put(helper.path(), outline);
            }
            outlines.put(helper.path(), outline);
            for (String name : outline.names()) {
                byPackage
                        .computeIfAbsent(name.substring(0, Math.max(0, name.lastIndexOf('.'))), key -> new HashMap<>())
                        .putIfAbsent(name, new JavaText(helper, name));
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

    Map<Path, Outline> outlines() {
        return outlines;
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
