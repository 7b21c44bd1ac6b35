#include "core/report/anonymizer.h"

#include "core/model/names.h"
#include "core/model/privacy/namepatterns.h"
#include "core/model/text.h"

#include <span>

namespace clgauge {
namespace {

// The ends of a name. Unlike \b, they let "alice_gpu", "alice2" and "%2Falice" count.
const auto* const nameStart = R"((?:(?<!\pL)|(?<=%[0-9a-f]{2})))";
const auto* const nameEnd = R"((?!\pL))";
// What a pattern matches before this is left as it is.
const auto* const isSpared = "(*SKIP)(*FAIL)|";

bool isOrdinaryWord(const QString& name, const QStringList& publicWords)
{
    static const QStringList words =
        QStringLiteral(
            "admin adreno agent almalinux alpine amd amdgpu android apple arc arch archlinux arm artix "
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
            "single slackware solus steamdeck steamos strix super suse system tesla test tester the threadripper "
            "titan tmp tumbleweed ubuntu ultra unknown user valve vega void windows work worker workstation "
            "write xanmod xeon xubuntu zen zorin")
            .split(u' ');
    const bool isNumber = std::ranges::none_of(name, [](QChar character) { return character.isLetter(); });
    return name.size() < 3 || isNumber || publicWords.contains(name, Qt::CaseInsensitive)
           || words.contains(name, Qt::CaseInsensitive);
}

// Patterns that together match any of the texts, the longest first. One pattern could not hold them all: a history may
// have seen a thousand hosts, and a pattern that is too large matches nothing.
QStringList alternatives(const QStringList& texts)
{
    constexpr qsizetype longestText = 1000;
    constexpr qsizetype longestPattern = 4000;
    QStringList pieces;
    for (const QString& text : texts) {
        // The last piece overlaps the one before it, so that none is short enough to match by chance.
        for (qsizetype end = text.size(); end > 0; end -= longestText)
            pieces << withoutEscapeCodes(text.mid(std::max<qsizetype>(end - longestText, 0), longestText));
    }
    pieces.removeAll(QString());
    std::ranges::sort(pieces, std::greater{}, &QString::size);
    QStringList patterns;
    for (const QString& piece : std::as_const(pieces)) {
        if (patterns.isEmpty() || patterns.last().size() > longestPattern)
            patterns << QRegularExpression::escape(piece);
        else
            patterns.last() += u'|' + QRegularExpression::escape(piece);
    }
    for (QString& pattern : patterns)
        pattern = "(?:" + pattern + u')';
    return patterns;
}

// A log or a label may hold a card's name, or part of it: "RTX 6000 Ada". So a name stays where it has the same
// neighbour as in the card's name.
QString cardPhrases(const QStringList& cardNames, const QRegularExpression& name)
{
    static const QRegularExpression gap = names::compiled(R"([\W_]+)");
    constexpr qsizetype mostPhrases = 32;
    QStringList phrases;
    for (const QString& card : cardNames.filter(name)) {
        const QStringList words = plainDeviceName(card).left(100).split(gap, Qt::SkipEmptyParts);
        for (qsizetype i = 0; i < words.size(); ++i) {
            if (!words[i].contains(name))
                continue;
            for (const auto& [first, count] : {std::pair(i - 1, 3), {i - 1, 2}, {i, 2}}) {
                if (first >= 0 && first + count <= words.size())
                    phrases << words.mid(first, count).join(R"([\W_]{1,3})");
            }
            if (words.size() == 1)
                phrases << words;
        }
    }
    phrases.removeDuplicates();
    return phrases.isEmpty()
               ? QString()
               : R"((?<![\pL\d])(?:)" + phrases.mid(0, mostPhrases).join(u'|') + u')' + nameEnd + isSpared;
}

} // namespace

Anonymizer::Anonymizer(const PrivacyClues& clues)
{
    addPatterns(clues);
    m_patternCount = m_rules.size();

    add(R"(((?<!\pL)(?:user(?:[ _]?name)?|logname|login)["']?[ \t]{0,60}[:=][ \t]{0,60}["']?)\w[\w.-]*)", "\\1user");
    add(names::hostInLog, "\\1host");
    addNames(clues.identity.hosts, "host", R"((?:(?:\.\pL[\w-]{0,62}){2,8})?)", clues);
    addNames(clues.identity.users, "user", {}, clues);
    // Everybody shares a temporary folder, so people name things in it after themselves, at any depth.
    for (const QString& users : alternatives(clues.identity.users))
        add(R"(((?:/tmp(?=/)|\G(?!\A))[^\s:;]{0,200}?[/_.-]))" + users + nameEnd, "\\1user");
}

void Anonymizer::addPatterns(const PrivacyClues& clues)
{
    add(R"((?:\b(?:GPU|MIG)-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\bGPU-[0-9a-f]{8,32}\b)", removed());
    add(R"(((?<!\pL)(?:serial(?:[ _-]?(?:number|num|no\.?))?|s/n|[ul]uid|unique[ _]id)["']?[ \t]{0,60}[:=#][ \t]{0,60}["']?))"
        R"(\w[\w.:-]*)",
        "\\1" + removed());
    add(R"((\b(?:serial(?: number)?|s/n|[ul]uid)[ \t]{1,60})(?=[\w-]{0,40}\d)[\w-]{6,})", "\\1" + removed());
    QStringList secrets = clues.identity.secrets;
    secrets.removeIf(
        [&](const QString& secret) { return secret.size() < 6 || !clues.cardNames.filter(secret).isEmpty(); });
    for (const QString& pattern : alternatives(secrets))
        add(pattern, removed());
    // Without spaces around the sign, which a kernel's "sort_key = 0" has.
    add(QStringLiteral(R"((%1\w{0,60}=)(?!=|\(removed\))(?:"[^"\n]{1,500}"|'[^'\n]{1,500}'|[^\s&"']+))")
            .arg(names::secretName),
        "\\1" + removed());
    add(R"(((?:(?:password|passphrase|secret|api[ _-]?key|(?:auth|access)[ _-]?token)["']?[ \t]{0,60}[:=][ \t]{0,60}["']?)"
        R"(|\bBearer |Authorization: Basic ))[^\s"']{4,})",
        "\\1" + removed());
    add(R"((://)[^/\s]{1,200}@[\w.-]+)", "\\1user@host");

    QStringList homes = clues.identity.homes + QStringList{"/root"};
    homes.removeIf([](const QString& home) { return home.size() < 2 || home == removed(); });
    for (const QString& pattern : alternatives(homes))
        add(names::pathStart + pattern + R"((?![\w-]|\.\w))", "~");
    add(names::windowsHome, "~");
    add(names::unixHome, "~");
    add(R"((/media/)[^/\s]{1,64}(?=/))", "\\1user");
    add(names::userAtHost, "user@host");
}

void Anonymizer::addNames(QStringList names, const QString& replacement, const QString& suffix,
                          const PrivacyClues& clues)
{
    // Release 2.0.0 leaves this in place of the names that a run has recorded.
    names.removeAll(removed());
    // Where even an ordinary word is a name: "user root", "on host gpu", "/tmp/runtime-root".
    for (const QString& pattern : alternatives(names)) {
        add(QStringLiteral(R"((\b%1:? |/(?:tmp|scratch|data|work|mnt)/(?:[\w.-]{1,40}[-_])?|%2|~)%3(?!\w)%4)")
                .arg(replacement, names::folderOfUsers, pattern, suffix),
            "\\1" + replacement);
    }
    names.removeIf([&](const QString& name) { return isOrdinaryWord(name, clues.publicWords); });
    for (const QString& pattern : alternatives(names)) {
        const QString name = nameStart + pattern + nameEnd;
        // In a hash, "ada" is three digits. But a container's host is a hash.
        const QString hash = R"(\b(?!)" + pattern + R"(\b)[0-9a-f]{12,64}\b)" + isSpared;
        add(cardPhrases(clues.cardNames, names::compiled(name)) + hash + name + suffix, replacement);
    }
}

void Anonymizer::add(const QString& pattern, const QString& replacement)
{
    m_rules << Rule{names::compiled(pattern), replacement};
}

QString Anonymizer::text(const QString& original) const
{
    return applied(original, m_rules.size());
}

QString Anonymizer::reportedText(const QString& original) const
{
    // A path says nothing of the card.
    static const QRegularExpression path(R"((?:\A|[\s=:(])/\w)");
    const QString plain = withoutEscapeCodes(original);
    return applied(plain, plain.contains(path) ? m_rules.size() : m_patternCount);
}

QString Anonymizer::applied(const QString& original, qsizetype ruleCount) const
{
    // A colour's code ends in a letter, which would hide the name after it.
    QString result = withoutEscapeCodes(original);
    for (const Rule& rule : std::span(m_rules.constData(), ruleCount)) {
        result = replaced(result, rule.pattern, [&](const QRegularExpressionMatch& match) {
            return QString(rule.replacement).replace(QLatin1String("\\1"), match.captured(1));
        });
    }
    return result;
}

} // namespace clgauge
