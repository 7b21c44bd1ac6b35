#include "core/model/privacy/clues.h"

#include "core/model/privacy/namepatterns.h"
#include "core/model/privacy/textvisitor.h"
#include "core/model/text.h"

namespace clgauge {
namespace {

// Each name costs time in every text, and a file may be anybody's.
void rememberName(QStringList& known, const QString& name)
{
    constexpr int mostNames = 64;
    if (known.size() < mostNames && !name.isEmpty() && !known.contains(name))
        known << name;
}

bool hasDigit(const QString& text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isDigit(); });
}

bool mayHoldNames(const QString& text)
{
    return std::ranges::any_of(QStringView(u"/\\@㉿:="), [&](QChar sign) { return text.contains(sign); })
           || text.contains(u"on host ") || text.contains(u"on node ");
}

void learnNames(const QString& text, Identity& identity)
{
    static const QString login = R"((?!(?:mesa|pocl|rocm|cuda|nvidia|intel|amd|llvm|neo|opencl|vulkan|build)(?!\pL)))"
                                 R"(([a-z_][\w-]{1,31}(?:\.\pL{2,31})?)(?![\w.-]))";
    static const QRegularExpression user =
        names::compiled(QStringLiteral(R"((?|%1|%2|(?:%3|/run/media/|/tmp/runtime-|\b(?-i:USER|LOGNAME)=)%4))")
                            .arg(names::windowsHome, names::unixHome, names::folderOfUsers, login));
    // Programs keep these folders in the home, wherever that is.
    static const QRegularExpression home = names::compiled(
        QStringLiteral(R"(%1(?!/home/|/root/)((?:/[\w.+-]{1,64}){1,8}?/%2)/\.(?:cache|local|config|conda|nv)/)")
            .arg(names::pathStart, login));
    static const QRegularExpression prompt =
        names::compiled(QLatin1String(names::userAtHost) + R"((?=:\s?[~/]| [~/]| \S+(?:\]| %)|\)))");
    static const QRegularExpression host = names::compiled(names::hostInLog);
    if (!mayHoldNames(text))
        return;
    const QString subject = withoutEscapeCodes(text);
    for (const QRegularExpressionMatch& match : user.globalMatch(subject))
        rememberName(identity.users, match.captured(1));
    for (const QRegularExpressionMatch& match : home.globalMatch(subject)) {
        rememberName(identity.homes, match.captured(1));
        rememberName(identity.users, match.captured(2));
    }
    const auto rememberHost = [&](const QString& name) {
        rememberName(identity.hosts, name);
        rememberName(identity.hosts, name.section(u'.', 0, 0));
    };
    for (const QRegularExpressionMatch& match : prompt.globalMatch(subject)) {
        rememberName(identity.users, match.captured(1));
        rememberHost(match.captured(2));
    }
    for (const QRegularExpressionMatch& match : host.globalMatch(subject))
        rememberHost(match.captured(2));
}

// An identifier may also turn up in a log, with or without its hyphens.
void learnIdentifier(const QString& text, Identity& identity)
{
    if (text.size() >= 100 || text.contains(u' ') || !hasDigit(text))
        return;
    rememberName(identity.secrets, text);
    rememberName(identity.secrets, QString(text).remove(u'-'));
}

void learnVariable(const QString& name, const QString& value, Identity& identity)
{
    static const QRegularExpression ofUser = names::compiled(R"(user_?name|(?:\A|_)user\z|\Alogname\z)");
    static const QRegularExpression ofHost = names::compiled(R"(host_?name|(?:\A|_)host\z)");
    static const QRegularExpression word(R"(\A[\w.-]{1,64}\z)");
    // An ordinary word, such as a mode's name, must not vanish from every log.
    static const QRegularExpression tokenLike(R"(\A(?:(?=.*\d)(?=.*\pL).{8}|.{16}))");
    if (name.contains(ofUser) && value.contains(word))
        rememberName(identity.users, value);
    else if (name.contains(ofHost) && value.contains(word))
        rememberName(identity.hosts, value);
    else if (isIdentifierName(name))
        learnIdentifier(value, identity);
    else if (isSecretName(name) || (!isValueShared(name, value) && value.contains(tokenLike)))
        rememberName(identity.secrets, value);
}

QStringList publicWordsOf(const Run& run, bool isNameTyped)
{
    static const QRegularExpression gap("[ (),-]");
    static const QRegularExpression numbered(R"(\d)");
    // A typed name may hold a login such as "jd123", so there only a model's number counts.
    static const QRegularExpression model = names::compiled(R"(\A(?:[a-z]|[rg]t?x|mi)?\d{3,4}[a-z]{0,3}\z)");
    QStringList words = run.device.name.left(300).split(gap).filter(isNameTyped ? model : numbered);
    words << run.system.cpu.left(300).split(gap, Qt::SkipEmptyParts);
    return words << run.system.distribution.section(u' ', 0, 0);
}

} // namespace

PrivacyClues PrivacyClues::of(const Run& run)
{
    const bool isNameTyped = run.hasTypedDeviceName();
    PrivacyClues clues{.publicWords = publicWordsOf(run, isNameTyped)};
    for (const QString& name : {isNameTyped ? QString() : run.device.name, run.device.boardName,
                                run.capabilities.value(u"CL_DEVICE_NAME"), run.capabilities.value(u"deviceName")})
        rememberName(clues.cardNames, name);

    // What is certain comes first, so that no guess takes its room.
    Identity& identity = clues.identity;
    for (const auto part : {&Identity::users, &Identity::hosts, &Identity::homes}) {
        for (const QString& name : run.measuredBy.*part)
            rememberName(identity.*part, name);
    }
    for (const auto& [name, value] : run.driver.environment.asKeyValueRange())
        learnVariable(name, value, identity);
    learnNames(run.driver.library, identity);

    // Keys and texts repeat thousands of times in a run.
    QHash<QString, bool> identifierKeys;
    QSet<QString> seen;
    const auto learn = [&](const QString& key, const QString& text) {
        if (!identifierKeys.contains(key))
            identifierKeys.insert(key, isIdentifierName(key));
        if (identifierKeys.value(key))
            learnIdentifier(text, identity);
        if (!seen.contains(text))
            learnNames(*seen.insert(text), identity);
        return text;
    };
    TextVisitor{learn,
                [&](const QString& name, const QString& value) {
                    learnVariable(name, value, identity);
                    return learn({}, value);
                }}
        .visit("", run);
    return clues;
}

PrivacyClues PrivacyClues::of(const QString& text)
{
    PrivacyClues clues;
    learnNames(text, clues.identity);
    return clues;
}

PrivacyClues PrivacyClues::of(const Environment& variables)
{
    PrivacyClues clues;
    for (const auto& [name, value] : variables.asKeyValueRange())
        learnVariable(name, value, clues.identity);
    return clues;
}

PrivacyClues PrivacyClues::unionOf(const QList<PrivacyClues>& all)
{
    PrivacyClues whole;
    Identity everybody;
    for (const PrivacyClues& clues : all) {
        everybody.users << clues.identity.users;
        everybody.hosts << clues.identity.hosts;
        everybody.homes << clues.identity.homes;
        everybody.secrets << clues.identity.secrets;
        whole.cardNames << clues.cardNames;
        whole.publicWords << clues.publicWords;
    }
    whole.identity.add(everybody);
    whole.cardNames.removeDuplicates();
    whole.publicWords.removeDuplicates();
    return whole;
}

} // namespace clgauge
