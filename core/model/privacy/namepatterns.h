#pragma once

#include <QRegularExpression>

// Where names stand in paths and logs, for learning them and for replacing them alike. Every repeat is bounded or
// starts at a boundary, which keeps matching linear.
namespace clgauge::names {

inline QRegularExpression compiled(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

inline constexpr auto pathStart = R"((?:(?<![\w./~-])|(?<=-[IL])|(?<=://)))";
// The folders in which clusters and desktops keep a folder for each user.
inline constexpr auto folderOfUsers = R"(/(?:u|users?|homes?\d*|people|staff|students|scratch\d*)/(?:\pL/)?)";
inline constexpr auto secretName =
    R"((?:token(?!iz)|secret|passw|passphrase|credential|api_?key|_key|auth(?!or)|cookie|_licen[sc]e|_(?:pass|pwd|pat|pin)\b))";

// These capture the user.
inline constexpr auto unixHome =
    R"((?:/(?:var|usr|export|mnt/[a-z])(?=/(?:home|Users)/))?/(?:home|Users)/([^/\s:;,'"`<>|()\[\]]{1,64}))";
inline constexpr auto windowsHome = R"([A-Z]:[\\/]{1,2}(?:Users|Documents and Settings)[\\/]{1,2})"
                                    R"(([^\\/:*?"<>|\r\n]{1,64}(?=[\\/>])|[^\\/:*?"<>|\s]{1,64}))";
// It captures both. It also fits mail addresses, but not symbols such as memcpy@plt and memcpy@GLIBC_2.14.
inline constexpr auto userAtHost =
    R"((?<![\w.+-])(\w[\w.+-]{0,63}+)[@㉿](?!plt\b|got|[a-z]+_\d+\.\d)(\pL(?:[\w.-]{0,252}\w)?|\d+(?:\.\d+){3}))";

// It captures the words before a host, and the host: as a variable, uname, the system's log, Open MPI, Slurm and
// prose name it, and in a local domain.
inline constexpr auto hostInLog =
    R"((?|((?<!\pL)(?:host[ _]?name["']?[ \t]{0,60}[:=][ \t]{0,60}|host=)["']?)(\w[\w.-]{0,252}))"
    R"(|(\bLinux )(\w[\w.-]{0,63})(?= \d+\.\d+\.\d+\S{0,60} #))"
    R"(|(\d\d:\d\d:\d\d )(\w[\w.-]{0,63})(?= (?:kernel|[\w.-]{1,40}\[\d+\]):))"
    R"(|((?m:^)\[)(\pL[\w.-]{0,63})(?=:\d{4,7}[\]:]))"
    R"(|(\bsrun: error: )(\pL[\w.-]{0,63})(?=: task)|(\bslurmstepd-)(\pL[\w.-]{0,63})(?=:))"
    R"(|(\bon (?:host|node) ["']?)((?=\pL[\w.-]{0,63}\d)[\w.-]{0,63}\w))"
    R"(|()(?<![\w.-])(\w[\w-]{0,62})(?=\.(?:lan|localdomain|home\.arpa)\b)))";

} // namespace clgauge::names
