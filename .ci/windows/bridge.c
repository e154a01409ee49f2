/* Lets a Windows program under Wine call a Linux tool, as if that were installed on Windows.
   TOOL is the tool's name. Wine would start it, but neither wait for it nor pass its streams on. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

typedef char *(*UnixName)(const wchar_t *);
typedef LONG (*Spawn)(const char *const *, int);

static void (*exported(const char *library, const char *name))(void) {
    return (void (*)(void))GetProcAddress(GetModuleHandleA(library), name);
}

static char *in_utf8(const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

static void copy(FILE *from, FILE *to) {
    _setmode(_fileno(from), _O_BINARY);
    _setmode(_fileno(to), _O_BINARY);
    for (int byte = getc(from); byte != EOF; byte = getc(from)) putc(byte, to);
    fclose(from);
    fclose(to);
}

int wmain(int count, wchar_t **words) {
    const UnixName unix_name = (UnixName)exported("kernel32", "wine_get_unix_file_name");
    const Spawn spawn = (Spawn)exported("ntdll", "__wine_unix_spawnvp");
    wchar_t temporary[MAX_PATH], streams[3][MAX_PATH];
    const char **command = calloc(count + 8, sizeof *command);
    command[0] = "/bin/sh";
    command[1] = "-c";
    command[2] = "cd \"$0\" && exec <\"$1\" >\"$2\" 2>\"$3\" && shift 3 && exec " TOOL " \"$@\"";
    command[3] = unix_name(L".");
    GetTempPathW(MAX_PATH, temporary);
    for (int stream = 0; stream < 3; stream++) {
        GetTempFileNameW(temporary, L"io", 0, streams[stream]);
        command[4 + stream] = unix_name(streams[stream]);
    }
    for (int at = 1; at < count; at++) {
        const int is_full_path = words[at][0] != 0 && words[at][1] == L':';
        command[6 + at] = is_full_path ? unix_name(words[at]) : in_utf8(words[at]);
    }
    copy(stdin, _wfopen(streams[0], L"wb"));
    const LONG status = spawn(command, TRUE);
    copy(_wfopen(streams[1], L"rb"), stdout);
    copy(_wfopen(streams[2], L"rb"), stderr);
    return status != 0;
}
