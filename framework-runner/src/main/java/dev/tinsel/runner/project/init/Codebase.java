package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.host.Recipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The classes of a project, and what their code may do. Calls are followed by name alone, so it errs towards "may". */
final class Codebase {
    private static final Pattern RESOURCES =
            Pattern.compile("get(System)?Resource(AsStream)?|Resources|ClassPathResource");
    private static final Pattern FILES = Pattern.compile(
            "File|FileReader|FileInputStream|Files|Paths?|RandomAccessFile|FileUtils|IOUtils|In|readLines|readText");
    private static final Pattern STANDARD_INPUT = Pattern.compile("System\\.in|IO\\.readln|readln(OrNull)?");
    private static final Pattern WRITES =
            Pattern.compile("FileWriter|FileOutput\\w*|ImageIO\\.write|createNewFile|renameTo"
                    + "|Files\\.(write\\w*|newBufferedWriter|newOutputStream|create(File|Director\\w+)|delete\\w*|move|copy)"
                    + "|FileUtils\\.write\\w*|(write|append)(Text|Bytes|Lines)|writeString|(print|buffered)Writer");

    /** All that some members and those that they call speak of. */
    record Reach(Set<Declared.Member> members, Set<String> mentions, Set<String> literals, Set<String> changes) {
        boolean readsResources() {
            return any(mentions, RESOURCES);
        }

        boolean readsFiles() {
            return readsResources() || any(mentions, FILES);
        }

        boolean reads() {
            return readsFiles() || any(mentions, STANDARD_INPUT);
        }

        boolean writes() {
            return any(mentions, WRITES);
        }
    }

    private final List<Declared> all = new ArrayList<>();
    private final Map<String, List<Declared>> bySimpleName = new HashMap<>();

    Codebase(ProjectTree tree) {
        JavaReader reader = new JavaReader();
        for (String file : tree.sources()) {
            all.addAll(
                    file.endsWith(".kt")
                            ? KotlinReader.read(file, tree.text(file))
                            : reader.read(file, tree.text(file)));
        }
        for (String file : all.isEmpty() ? tree.classes() : List.<String>of()) {
            all.addAll(ClassFileReader.read(file, tree.workspace().resolve(file)));
        }
        all.forEach(type -> bySimpleName
                .computeIfAbsent(type.simpleName(), name -> new ArrayList<>())
                .add(type));
    }

    List<Declared> all() {
        return all;
    }

    /** Returns the class that a simple name most likely means in another: the one with the nearest file. */
    Optional<Declared> resolve(String simpleName, Declared from) {
        return bySimpleName.getOrDefault(simpleName, List.of()).stream()
                .filter(type -> !type.isNested() || type.file().equals(from.file()))
                .max(Comparator.comparingInt(
                        type -> Arrays.mismatch((type.file() + "a").toCharArray(), (from.file() + "b").toCharArray())));
    }

    /** Returns a class and its supertypes, the nearest first. */
    List<Declared> lineage(Declared type) {
        List<Declared> lineage = new ArrayList<>(List.of(type));
        for (int i = 0; i < lineage.size(); i++) {
            for (String supertype : lineage.get(i).supertypes()) {
                resolve(supertype, lineage.get(i))
                        .filter(found -> lineage.stream().noneMatch(known -> isSame(known, found)))
                        .ifPresent(lineage::add);
            }
        }
        return lineage;
    }

    /** Returns the methods that a class declares or inherits, but not those that it overrides. */
    List<Declared.Member> methodsOf(Declared type) {
        Map<String, Declared.Member> methods = new LinkedHashMap<>();
        for (Declared owner : lineage(type)) {
            for (Declared.Member member : owner.members()) {
                methods.putIfAbsent(
                        member.name() + member.parameters().size() + (isSame(owner, type) ? member.parameters() : ""),
                        member);
            }
        }
        return methods.values().stream()
                .filter(member -> !member.name().equals(Declared.INITIALISERS)
                        && !member.name().equals(Recipe.CONSTRUCTOR))
                .toList();
    }

    /** Follows the calls of a member of a class, and of what makes that class. */
    Reach reach(Declared type, Declared.Member start) {
        Reach reach = new Reach(
                Collections.newSetFromMap(new IdentityHashMap<>()),
                new HashSet<>(),
                new LinkedHashSet<>(),
                new HashSet<>());
        Map<String, Declared> owners = new LinkedHashMap<>();
        lineage(type).forEach(owner -> owners.put(owner.file() + owner.name(), owner));
        // Kotlin's functions need no class before their names.
        all.stream()
                .filter(other -> type.isKotlin()
                        && other.name().endsWith("Kt")
                        && DayNames.likelyDay(other.file()).isEmpty())
                .forEach(other -> owners.put(other.file() + other.name(), other));
        add(start, reach);
        for (int known = -1; known < reach.members().size() + owners.size(); ) {
            known = reach.members().size() + owners.size();
            for (Declared owner : List.copyOf(owners.values())) {
                for (Declared.Member member : owner.members()) {
                    if (isCalled(member, start, reach)) {
                        add(member, reach);
                    }
                }
                Stream.concat(
                                reach.mentions().stream(),
                                owner.imports().stream()
                                        .flatMap(line ->
                                                Stream.of(line.split("\\.", -1)).skip(1)))
                        .flatMap(name -> resolve(name, owner).stream())
                        .flatMap(used -> lineage(used).stream())
                        .forEach(used -> owners.putIfAbsent(used.file() + used.name(), used));
                owner.supertypes().forEach(reach.mentions()::add);
            }
        }
        return reach;
    }

    /** Tells whether any class in the file of a class writes files. */
    boolean writesFiles(Declared type) {
        return all.stream()
                .filter(other -> other.file().equals(type.file()))
                .flatMap(other -> other.members().stream())
                .anyMatch(member -> any(member.mentions(), WRITES));
    }

    static boolean isSame(Declared one, Declared other) {
        return one.file().equals(other.file()) && one.name().equals(other.name());
    }

    private static boolean isCalled(Declared.Member member, Declared.Member start, Reach reach) {
        return switch (member.name()) {
            case Declared.INITIALISERS -> true;
            case Recipe.CONSTRUCTOR ->
                !start.isStatic()
                        || start.name().equals("main")
                        || !member.parameters().isEmpty();
            case "main" -> false;
            default -> reach.mentions().contains(member.name());
        };
    }

    private static void add(Declared.Member member, Reach reach) {
        if (reach.members().add(member)) {
            reach.mentions().addAll(member.mentions());
            reach.literals().addAll(member.literals());
            reach.changes().addAll(member.changes());
        }
    }

    private static boolean any(Set<String> names, Pattern wanted) {
        return names.stream().anyMatch(wanted.asMatchPredicate());
    }
}
