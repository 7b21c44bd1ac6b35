#include "core/report/anonymizer.h"

#include "core/model/text.h"

#include <QDir>
#include <QSysInfo>

namespace clgauge {
namespace {

// Every repeat in these patterns is bounded or starts at a boundary, which keeps matching linear.
const auto* const unixHome =
    R"((?:/(?:var|usr|export|mnt/[a-z])(?=/(?:home|Users)/))?/(?:home|Users)/([^/\s:;,'"`<>|()\[\]]{1,64}))";
const auto* const windowsHome = R"([A-Z]:[\\/]{1,2}(?:Users|Documents and Settings)[\\/]{1,2})"
                                R"(([^\\/:*?"<>|\r\n]{1,64}(?=[\\/>])|[^\\/:*?"<>|\s]{1,64}))";
// Also mail addresses, but not symbols such as memcpy@plt and memcpy@GLIBC_2.14.
const auto* const userAtHost =
    R"((?<![\w.+-])(\w[\w.+-]{0,63}+)[@㉿](?!plt\b|got|[a-z]+_\d+\.\d)(\pL(?:[\w.-]{0,252}\w)?|\d+(?:\.\d+){3}))";

// The ends of a name. Unlike \b, they let "alice_gpu" and "alice2" count.
const auto* const nameStart = R"((?<!\pL))";
const auto* const nameEnd = R"((?!\pL))";

QRegularExpression compiled(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

// A pattern matches nothing in text with a lone surrogate.
QString wellFormed(const QString& text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

bool isOrdinaryWord(const QString& name, const QStringList& publicWords)
{
    static const QStringList words =
        QStringLiteral("admin adreno agent almalinux alpine amd amdgpu android apple arc arch archlinux arm artix "
                       "athlon aurora battlemage bazzite bench benchmark bluefin box buffer build builder cache cachy "
                       "cachyos celeron "
                       "centos clgauge clover clpeak cloud code compute computer core cpu cuda data debian debug deck "
                       "deepin default demo desktop "
                       "dev developer device docker double driver elementary endeavour endeavouros epyc error example "
                       "fedora float game gaming garuda geforce generic gentoo global "
                       "gpu graphics guest half hardened home host image instinct int intel iris jetson kali kernel "
                       "kubuntu lab laptop leap lib linux liquorix llvm llvmpipe local localhost lts mac "
                       "main mali manjaro master matrix max media memory mesa mint navi neo neon new nixos nobara node "
                       "nvidia old opencl opensuse opt owner "
                       "pentium phoenix platform pocl polaris pop-os power pro proxmox public quadro radeon radeonsi "
                       "read rocky rocm root rtx run runner rusticl ryzen server shared "
                       "single slackware solus steamdeck steamos strix suse system tesla test tester the threadripper "
                       "titan tmp tumbleweed ubuntu ultra unknown user valve vega void windows work worker workstation "
                       "write xanmod xeon xubuntu zen zorin")
            .split(u' ');
    const bool isNumber = std::ranges::none_of(name, [](QChar character) { return character.isLetter(); });
    return name.size() < 3 || isNumber || publicWords.contains(name, Qt::CaseInsensitive)
           || words.contains(name, Qt::CaseInsensitive);
}

QString alternatives(QStringList texts)
{
    std::ranges::sort(texts, std::greater{}, &QString::size);
    for (QString& text : texts)
        text = QRegularExpression::escape(text);
    return "(?:" + texts.join(u'|') + u')';
}

void remember(QStringList& names, const QString& name)
{
    constexpr int maxNames = 32;
    if (names.size() < maxNames && !names.contains(name))
        names << name;
}

} // namespace

void learnFrom(const QString& text, Identity& identity)
{
    static const QRegularExpression home = compiled(QStringLiteral("(?|%1|%2)").arg(windowsHome, unixHome));
    static const QRegularExpression prompt =
        compiled(QLatin1String(userAtHost) + R"((?=:\s?[~/]| [~/]| \S+(?:\]| %)|\)))");
    const QString subject = wellFormed(text);
    for (const QRegularExpressionMatch& match : home.globalMatch(subject))
        remember(identity.users, match.captured(1));
    for (const QRegularExpressionMatch& match : prompt.globalMatch(subject)) {
        remember(identity.users, match.captured(1));
        remember(identity.hosts, match.captured(2));
    }
}

Anonymizer::Anonymizer(const Identity& identity, const QStringList& publicWords)
{
    add(R"((?:\b(?:GPU|MIG)-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\bGPU-[0-9a-f]{8,32}\b)", removed());
    add(R"(((?<!\pL)(?:serial(?:[ _-]?(?:number|num|no\.?))?|s/n|[ul]uid|unique[ _]id)["']?[ \t]{0,60}[:=#][ \t]{0,60}["']?))"
        R"(\w[\w.:-]*)",
        "\\1" + removed());
    add(R"((\b(?:serial(?: number)?|s/n|[ul]uid)[ \t]{1,60})(?=[\w-]{0,40}\d)[\w-]{6,})", "\\1" + removed());
    QStringList secrets = identity.secrets;
    secrets.removeIf([](const QString& secret) { return secret.size() < 6; });
    if (!secrets.isEmpty())
        add(alternatives(secrets), removed());

    QStringList homes = identity.homes + QStringList{"/root"};
    homes.removeIf([](const QString& home) { return home.size() < 2; });
    add(R"((?:(?<![\w./~-])|(?<=-[IL])|(?<=://)))" + alternatives(homes) + R"((?![\w-]|\.\w))", "~");
    add(windowsHome, "~");
    add(unixHome, "~");
    add(R"((/media/)[^/\s]{1,64}(?=/))", "\\1user");
    add(userAtHost, "user@host");
    add(R"(((?<!\pL)(?:user(?:[ _]?name)?|logname|login)["']?[ \t]{0,60}[:=][ \t]{0,60}["']?)\w[\w.-]*)", "\\1user");
    add(R"(((?<!\pL)(?:host[ _]?name["']?[ \t]{0,60}[:=][ \t]{0,60}|host=)["']?)\w[\w.-]*)", "\\1host");
    // As uname and the system's log name the host.
    add(R"((\bLinux )\w[\w.-]{0,63}(?= \d+\.\d+\.\d+\S{0,60} #))", "\\1host");
    add(R"((\d\d:\d\d:\d\d )\w[\w.-]{0,63}(?= (?:kernel|[\w.-]{1,40}\[\d+\]):))", "\\1host");

    add(R"((?<![\w.-])\w[\w-]{0,62}(?=\.(?:lan|localdomain|home\.arpa)\b))", "host");

    addNames(identity.hosts, QStringLiteral("host"), publicWords);
    addNames(identity.users, QStringLiteral("user"), publicWords);

    // Everybody shares a temporary folder, so people name things in it after themselves, at any depth.
    QStringList users = identity.users;
    users.removeAll(QString());
    if (!users.isEmpty())
        add(R"(((?:/tmp(?=/)|\G(?!\A))[^\s:;]{0,200}?[/_.-]))" + alternatives(users) + nameEnd, "\\1user");
}

void Anonymizer::addNames(QStringList names, const QString& replacement, const QStringList& publicWords)
{
    names.removeAll(QString());
    names.removeDuplicates();
    if (names.isEmpty())
        return;
    // Where even an ordinary word is a name: "user root", "on host gpu", "/tmp/runtime-root".
    add(QStringLiteral(R"((\b%1:? |/(?:tmp|scratch|data|work|mnt)/(?:[\w.-]{1,40}[-_])?|~)%2(?!\w))")
            .arg(replacement, alternatives(names)),
        "\\1" + replacement);
    names.removeIf([&](const QString& name) { return isOrdinaryWord(name, publicWords); });
    if (!names.isEmpty())
        add(nameStart + alternatives(names) + nameEnd, replacement);
}

void Anonymizer::add(const QString& pattern, const QString& replacement)
{
    m_rules << Rule{compiled(pattern), replacement};
}

QString Anonymizer::text(const QString& original) const
{
    if (original.isEmpty())
        return original;
    QString result = wellFormed(original);
    for (const Rule& rule : m_rules) {
        result = replaced(result, rule.pattern, [&](const QRegularExpressionMatch& match) {
            return QString(rule.replacement).replace(QLatin1String("\\1"), match.captured(1));
        });
    }
    return result;
}

QString Anonymizer::valueOf(const QString& key, const QString& original) const
{
    return isPrivateKey(key) && !original.isEmpty() ? removed() : text(original);
}

bool Anonymizer::isPrivateKey(const QString& key)
{
    static const QRegularExpression pattern = compiled(
        R"((?<!f)[ul]uid|serial(?!i[sz])|unique_?id|machine_?id|host_?name|user_?name|\A(?:user|logname|host)\z)");
    return pattern.match(key).hasMatch();
}

} // namespace clgauge
