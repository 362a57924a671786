package dev.tinsel.runner.adopt.choice;

import dev.tinsel.runner.adopt.code.OwnMain;
import dev.tinsel.runner.adopt.code.ReachableCode;
import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.source.methods.Reflection;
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
    static Stream<EntryCandidate> main(DayClass type) {
        return type.entries("main"::equals)
                .filter(main -> main.runsOwnCode()
                        && !OwnMain.isInheritedStatic(main.point().method(), type.type()))
                .flatMap(main -> wantsFile(main) ? type.entry("main", Call.FILE).stream() : Stream.of(main))
                .map(EntryCandidate::ofDay);
    }

    /**
     * Returns those that are named like {@code solve} or call two parts, the outermost first. A parameter that is left
     * picks the part.
     */
    static Stream<EntryCandidate> solvers(DayClass type) {
        return type.names(method -> !Modifier.isPrivate(method.getModifiers())
                        && !method.getName().equals("main")
                        && (PartName.solvesDay(method.getName()) || callsBothParts(type, method)))
                .flatMap(name -> wayThrough(type, name).stream())
                .filter(way -> way.lead().runsOwnCode())
                .sorted(Comparator.comparing(EntryCandidate::lead, Entry.OUTERMOST_FIRST));
    }

    /** Returns the only public method that it declares and that can give an answer. */
    static Stream<EntryCandidate> onlyPublic(DayClass type) {
        List<Entry> found = type.names(method -> Modifier.isPublic(method.getModifiers())
                        && method.getDeclaringClass() == type.type()
                        && !method.getName().equals("main"))
                .flatMap(name -> type.entry(name).stream())
                .filter(entry -> NamedParts.canBePart(entry) && entry.hasInput() && !entry.hasMakers())
                .toList();
        return found.size() == 1 ? Stream.of(EntryCandidate.ofDay(found.get(0))) : Stream.empty();
    }

    /** Returns its constructor, if that does all the work. */
    static Stream<EntryCandidate> constructor(DayClass type) {
        return ReachableCode.from(type.graph(), type.graph().named("<init>")).prints()
                ? type.entry(Call.CONSTRUCTOR).filter(Entry::hasInput).map(EntryCandidate::ofDay).stream()
                : Stream.empty();
    }

    /** Returns the {@code main} of a class that serves many days, if it takes the day as an argument. */
    static Stream<EntryCandidate> centralMain(DayClass type, List<DayClass> own) {
        return type.entries("main"::equals)
                .filter(main -> isStatic(main) && readsArguments(main))
                .filter(main -> own.isEmpty() || main.whole().uses(BY_NAME) || touches(main, own))
                .map(main -> main.body().texts().anyMatch(text -> text.matches("(?is).*\\byear\\b.*\\bday\\b.*"))
                        ? "{year} {day}"
                        : "{day}")
                .flatMap(date -> type.entry("main", Call.words(type.day().fill(date)), List.of()).stream())
                .map(EntryCandidate::ofDay);
    }

    private static boolean touches(Entry entry, List<DayClass> own) {
        return entry.whole().methods().stream().anyMatch(code -> own.stream().anyMatch(type -> type.declares(code)));
    }

    private static boolean callsBothParts(DayClass type, Method method) {
        if (method.getParameterCount() > 0
                || PartName.partOf(method.getName()) != 0
                || InputTemplate.isSample(method.getName())) {
            return false;
        }
        Stream<String> used = type.graph().codeOf(method).stream()
                .flatMap(code -> ClassFile.membersUsedBy(code.node()).stream())
                .filter(member -> type.graph().isInLineage(member.owner()))
                .map(ClassFile.Member::name);
        return PartName.surePartsOf(used).size() == 2;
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
            return off.filter(entry -> !entry.isSilent()).map(EntryCandidate::ofDay);
        }
        return off.or(() -> type.entry(name, "1"))
                .map(first -> EntryCandidate.ofParts(
                        first, type.entry(name, off.isPresent() ? "true" : "2").orElse(null)))
                .map(way -> way.doubted("may take something else than the part"));
    }

    /** Returns a method that takes an enum, with the constant that is named after a part. */
    private static Optional<Entry> withConstant(DayClass type, String name, int part) {
        return type.overloads(name).stream()
                .flatMap(method -> Stream.of(method.getParameterTypes()))
                .filter(Class::isEnum)
                .flatMap(parameter -> Reflection.constantsOf(parameter).stream())
                .filter(constant -> PartName.surePartOf(constant) == part)
                .findFirst()
                .flatMap(constant -> type.entry(name, constant));
    }

    private static boolean wantsFile(Entry main) {
        return isStatic(main)
                && readsArguments(main)
                && main.body().opensFiles()
                && main.whole().fileNames().isEmpty();
    }

    static boolean readsArguments(Entry main) {
        Executable method = main.point().method();
        int variable = isStatic(main) ? 0 : 1;
        return method.getParameterCount() == 1
                && main.owner().graph().codeOf(method).stream()
                        .flatMap(code -> code.instructions().stream())
                        .anyMatch(one -> one instanceof VarInsnNode load
                                && load.getOpcode() == Opcodes.ALOAD
                                && load.var == variable);
    }

    private static boolean isStatic(Entry main) {
        return Modifier.isStatic(main.point().method().getModifiers());
    }
}
