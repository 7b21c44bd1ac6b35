#include "core/store/programlist.h"

#include "core/model/json/json.h"
#include "core/platform/filecontent.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace clgauge {

void fields(auto& io, json::Is<UserProgram> auto& added)
{
    io("name", added.name);
    io("command", added.command);
    io("folder", added.folder);
    io("figure", added.figurePattern);
    io("lowerIsBetter", added.isLowerBetter);
    io("sameOutput", added.checkedOutput);
    io("seconds", added.seconds);
}

namespace {

QString programListPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/clgauge/programs.json";
}

} // namespace

QList<UserProgram> ProgramList::load()
{
    const QString path = programListPath();
    if (!QFileInfo::exists(path))
        return {};
    const QJsonDocument document = QJsonDocument::fromJson(readFile(path));
    try {
        json::expect(document.object().contains(u"programs"), "programs");
        auto programs = json::decode<QList<UserProgram>>(document.object().value(u"programs"), "programs");
        for (const UserProgram& each : std::as_const(programs))
            json::expect(each.name == program::idPart(each.name) && !each.command.isEmpty(), "name");
        return programs;
    } catch (const Error& error) {
        throw Error(tr("The list of programs in %1 is damaged: %2.").arg(path, error.message()));
    }
}

UserProgram ProgramList::checked(UserProgram added)
{
    static const QRegularExpression usable(R"(\A[A-Za-z0-9][A-Za-z0-9_ -]{0,31}\z)");
    if (!added.name.contains(usable))
        throw Error(tr("A program's name is up to 32 Latin letters, digits and hyphens, and \"%1\" is not.")
                        .arg(added.name.left(60)));
    added.name = program::idPart(added.name);
    added.folder = QDir(added.folder).absolutePath();
    if (!QFileInfo(added.folder).isDir())
        throw Error(tr("There is no folder %1.").arg(added.folder));
    if (executableOf(added).isEmpty())
        throw Error(tr("There is no program \"%1\" that can be started.").arg(added.command.value(0)));
    if (const QRegularExpression pattern(added.figurePattern);
        !added.figurePattern.isEmpty() && pattern.captureCount() < 1)
        throw Error(tr("The figure's pattern must be a regular expression with the number in brackets, such as \"fps: "
                       "([0-9.]+)\"."));
    return added;
}

UserProgram ProgramList::add(UserProgram added)
{
    added = checked(added);
    QList<UserProgram> programs = load();
    const auto old = std::ranges::find(programs, added.name, &UserProgram::name);
    (old == programs.end() ? programs.emplaceBack() : *old) = added;
    if (programs.size() > mostPrograms)
        throw Error(tr("The limit is %1 programs. Remove one first.").arg(mostPrograms));
    save(programs);
    return added;
}

void ProgramList::remove(const QString& name)
{
    QList<UserProgram> programs = load();
    if (programs.removeIf([&](const UserProgram& each) { return each.name == program::idPart(name); }) == 0)
        throw Error(tr("No program \"%1\" has been added.").arg(name));
    save(programs);
}

void ProgramList::save(const QList<UserProgram>& programs)
{
    const QString path = programListPath();
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, QJsonDocument(QJsonObject{{"programs", json::encode(programs)}}).toJson());
    // Arguments may hold passwords.
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

QString executableOf(const UserProgram& added)
{
    const QString first = added.command.value(0);
    return first.isEmpty() ? first
                           : QStandardPaths::findExecutable(
                               first.contains(u'/') ? QDir(added.folder).absoluteFilePath(first) : first);
}

} // namespace clgauge
