import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** What an instrumented solution calls. The exchange file's format is in probe/mod.rs. */
final class GridjudgeProbe {
    static boolean[] on;
    static int edit;

    private static final String EXCHANGE = "gridjudge.probe";
    private static final int DEEPEST = 4;
    private static final int SLOTS = 8192;

    private static final boolean[] RAN = new boolean[SLOTS];
    private static final int[] COUNTS = new int[SLOTS];
    /** The steps, the edit, the length and the width. */
    private static final int[] SETTING = new int[4];
    private static final StringBuilder RECORD = new StringBuilder();
    /** One more than the highest slot that has been used. */
    private static int slots;
    private static int steps;
    private static boolean hasEnded;

    static {
        on = new boolean[SLOTS];
        try (FileInputStream file = new FileInputStream(EXCHANGE)) {
            byte[] line = new byte[file.available()];
            int length = file.read(line);
            for (int at = 0, index = 0, number = 0; at < length; at++) {
                if (line[at] >= '0') {
                    number = 10 * number + line[at] - '0';
                    continue;
                }
                if (index < SETTING.length) {
                    SETTING[index++] = number;
                } else {
                    on[number] = true;
                }
                number = 0;
            }
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        edit = SETTING[1];
    }

    private GridjudgeProbe() {
    }

    static void step() {
        if (++steps >= SETTING[0]) {
            steps = SETTING[0];
            end();
            // The harness turns this into an error that unwinds the stack.
            System.exit(1);
        }
    }

    static void ignore(Object value) {
    }

    static void hit(int statement) {
        RAN[statement] = true;
        slots = Math.max(slots, statement + 1);
    }

    static boolean due(int look) {
        COUNTS[look]++;
        slots = Math.max(slots, look + 1);
        if (on[look]) {
            statements();
            RECORD.append("look ").append(look).append('\n');
            if (edit != 0) {
                System.out.print('\u001e');
                System.err.print('\u001e');
            }
        }
        return on[look];
    }

    static void look(String names, Object... values) {
        int index = 0;
        for (String name : names.split(" ")) {
            RECORD.append('=').append(name).append(' ');
            show(values[index++], 0);
            RECORD.append('\n');
        }
    }

    static void end() {
        if (hasEnded) {
            return;
        }
        hasEnded = true;
        statements();
        for (int look = 0; look < slots; look++) {
            if (COUNTS[look] > 0) {
                RECORD.append("count ").append(look).append(' ').append(COUNTS[look]).append('\n');
            }
        }
        RECORD.append("steps ").append(steps).append('\n');
        try (FileOutputStream file = new FileOutputStream(EXCHANGE, true)) {
            file.write(RECORD.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    private static void statements() {
        RECORD.append("ran");
        for (int statement = 0; statement < slots; statement++) {
            if (RAN[statement]) {
                RECORD.append(' ').append(statement);
                RAN[statement] = false;
            }
        }
        RECORD.append('\n');
    }

    private static void show(Object value, int depth) {
        if (value instanceof Number) {
            RECORD.append(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            RECORD.append((Boolean) value ? 1 : 0);
        } else if (value instanceof Character) {
            RECORD.append((int) (Character) value);
        } else if (value == null || depth > DEEPEST) {
            RECORD.append("null");
        } else if (value instanceof Map) {
            RECORD.append("{\"pairs\":");
            show(((Map<?, ?>) value).entrySet(), depth);
            RECORD.append('}');
        } else {
            RECORD.append('[');
            showParts(value, depth + 1, SETTING[depth == 0 ? 2 : 3]);
            if (RECORD.charAt(RECORD.length() - 1) == ',') {
                RECORD.setLength(RECORD.length() - 1);
            }
            RECORD.append(']');
        }
    }

    private static void showParts(Object value, int depth, int most) {
        if (value.getClass().isArray()) {
            for (int index = 0; index < Math.min(Array.getLength(value), most); index++) {
                showPart(Array.get(value, index), depth);
            }
        } else if (value instanceof Map.Entry) {
            showPart(((Map.Entry<?, ?>) value).getKey(), depth);
            showPart(((Map.Entry<?, ?>) value).getValue(), depth);
        } else if (value instanceof java.util.Collection) {
            Object[] items = ((java.util.Collection<?>) value).toArray();
            showParts(items, depth, most);
        } else {
            showFields(value, depth);
        }
    }

    private static void showFields(Object value, int depth) {
        Class<?> kind = value.getClass();
        // Of the JDK's own classes, only the likes of java.awt.Point let their fields be read.
        boolean isOwn = kind.getClassLoader() == GridjudgeProbe.class.getClassLoader();
        for (Field field : isOwn ? kind.getDeclaredFields() : kind.getFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                try {
                    field.setAccessible(isOwn);
                    showPart(field.get(value), depth);
                } catch (IllegalAccessException refused) {
                    showPart(null, depth);
                }
            }
        }
    }

    private static void showPart(Object value, int depth) {
        show(value, depth);
        RECORD.append(',');
    }
}
