package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.Reflection;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.bytecode.ClassFile;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the methods of a class that run a whole day. */
final class WholeDayMethods {
    private static final Pattern BY_NAME = Pattern.compile("java/lang/Class\\.forName.*|.*\\.loadClass.*");

    private WholeDayMethods() {}

    /** Returns its {@code main}, which gets the input's path if it wants a file and names none. */
    static Optional<Entry> main(DayClass type) {
        return anyMain(type)
                .filter(main -> main.runsOwnCode() && !isInheritedStatic(main))
                .flatMap(main -> readsArguments(main)
                                && main.body().opensFiles()
                                && main.whole().fileNames().isEmpty()
                        ? type.entry("main", Call.FILE)
                        : Optional.of(main));
    }

    /**
     * Returns those that are named like {@code solve} or call two parts, the outermost first. A parameter that is left
     * picks the part.
     */
    static List<EntryCandidate> solvers(DayClass type) {
        return type
                .names(method -> !Modifier.isPrivate(method.getModifiers())
                        && !method.getName().equals("main")
                        && (PartName.solvesDay(method.getName()) || callsBothParts(type, method)))
                .stream()
                .flatMap(name -> wayThrough(type, name).stream())
                .filter(way -> way.lead().runsOwnCode())
                .sorted(Comparator.comparingInt(
                        way -> -way.lead().body().methods().size()))
                .toList();
    }

    /** Returns the only public method that it declares and that can give an answer. */
    static List<EntryCandidate> onlyPublic(DayClass type) {
        List<EntryCandidate> ways = type
                .names(method -> Modifier.isPublic(method.getModifiers())
                        && method.getDeclaringClass() == type.type
                        && !method.getName().matches("main|toString|hashCode"))
                .stream()
                .flatMap(name -> PartMethods.part(type, name).stream())
                .filter(entry -> entry.hasInput() && entry.point().makers().isEmpty())
                .map(EntryCandidate::ofDay)
                .toList();
        return ways.size() == 1 ? ways : List.of();
    }

    /** Returns its constructor, if that does all the work. */
    static Optional<Entry> constructor(DayClass type) {
        boolean prints = type.graph.methods().stream()
                .anyMatch(code -> code.node().name.equals("<init>")
                        && ReachableCode.from(type.graph, List.of(code)).prints());
        return prints ? type.entry(Call.CONSTRUCTOR).filter(Entry::hasInput) : Optional.empty();
    }

    /** Returns the {@code main} of a class that serves many days, if it takes the day as an argument. */
    static Optional<Entry> centralMain(DayClass type, Day day, List<DayClass> own) {
        String number = Integer.toString(day.day());
        return anyMain(type)
                .filter(WholeDayMethods::readsArguments)
                .filter(main -> own.isEmpty() || main.whole().uses(BY_NAME) || touches(main, own))
                .flatMap(main -> main.body().texts().anyMatch(text -> text.matches("(?is).*\\byear\\b.*\\bday\\b.*"))
                        ? type.entry("main", Integer.toString(day.year()), number)
                        : type.entry("main", number));
    }

    private static boolean touches(Entry entry, List<DayClass> own) {
        return entry.whole().methods().stream().anyMatch(code -> own.stream().anyMatch(type -> type.declares(code)));
    }

    private static Optional<Entry> anyMain(DayClass type) {
        return type.names(method -> method.getName().equals("main")).stream()
                .findFirst()
                .flatMap(name -> type.entry(name));
    }

    /** Such a {@code main} cannot know which day it was started for. */
    private static boolean isInheritedStatic(Entry main) {
        Executable method = main.point().method();
        return Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() != main.owner().type;
    }

    private static boolean callsBothParts(DayClass type, Method method) {
        return method.getParameterCount() == 0
                && PartName.of(method.getName()).isEmpty()
                && !InputTemplate.isSample(method.getName())
                && type.graph.codeOf(method).stream()
                                .flatMap(code -> ClassFile.membersUsedBy(code.node()).stream())
                                .filter(used -> type.graph.isInLineage(used.owner()))
                                .flatMap(used -> PartName.of(used.name()).filter(PartName::sure).stream())
                                .map(PartName::part)
                                .distinct()
                                .count()
                        == 2;
    }

    private static Optional<EntryCandidate> wayThrough(DayClass type, String name) {
        Optional<Entry> firstPart = withConstant(type, name, 1);
        if (firstPart.isPresent()) {
            return Optional.of(EntryCandidate.ofParts(
                    firstPart.get(), withConstant(type, name, 2).orElse(null)));
        }
        Optional<Entry> plain = type.entry(name);
        Optional<Entry> off = plain.or(() -> type.entry(name, "false"));
        if (plain.isPresent() || off.filter(entry -> entry.point().prints()).isPresent()) {
            return off.filter(entry -> !entry.point().prints() || entry.whole().prints())
                    .map(EntryCandidate::ofDay);
        }
        return off.or(() -> type.entry(name, "1"))
                .map(first -> EntryCandidate.ofParts(
                                first,
                                type.entry(name, off.isPresent() ? "true" : "2").orElse(null))
                        .doubted("may take something else than the part"));
    }

    /** Returns a method that takes an enum, with the constant that is named after a part. */
    private static Optional<Entry> withConstant(DayClass type, String name, int part) {
        return type.overloads(name)
                .flatMap(method -> Stream.of(method.getParameterTypes()))
                .filter(Class::isEnum)
                .flatMap(parameter -> Reflection.constantsOf(parameter).stream())
                .filter(constant -> PartName.of(constant)
                        .filter(PartName::sure)
                        .map(PartName::part)
                        .equals(Optional.of(part)))
                .findFirst()
                .flatMap(constant -> type.entry(name, constant));
    }

    private static boolean readsArguments(Entry main) {
        Executable method = main.point().method();
        return method.getParameterCount() == 1
                && Modifier.isStatic(method.getModifiers())
                && main.owner().graph.codeOf(method).stream()
                        .flatMap(code -> code.instructions().stream())
                        .anyMatch(instruction -> instruction instanceof VarInsnNode load
                                && load.getOpcode() == Opcodes.ALOAD
                                && load.var == 0);
    }
}
