#pragma once

#include "core/model/api.h"
#include "core/model/devicedescription.h"
#include "core/model/reducedcase.h"

#include <QHash>
#include <QMap>
#include <QStringList>

namespace clgauge::reproducer {

inline const QString fileName = QStringLiteral("reproduce.c");

// Writes a C program that needs only its API: fixed parts, and then a test's own steps. What makes an object returns
// the name of its variable, and makes it once.
class CProgram
{
public:
    enum class Phase { Prepare, Reset, Launch, Check };

    struct KernelCall {
        QString program;
        QString kernel;
        QList<qint64> global;
        QList<qint64> local;
        QStringList arguments; // Each from value().
    };

    // Vulkan's counterpart. The buffers and the image are variables.
    struct Dispatch {
        QString pipeline;
        QList<qint64> groups;
        QStringList buffers;
        QString image;
    };

    explicit CProgram(Api api);

    static QString numbers(const QList<qint64>& pushConstants);
    static QString value(const QString& type, const QString& expression);

    // A file of parts/, whose functions the steps may call.
    void include(const QString& part);
    // Before all parts.
    void define(const QString& type, const QString& name, const QString& expression);
    void addStep(Phase phase, const QString& statement);

    QString make(const QString& type, const QString& stem, const QString& expression, Phase phase = Phase::Prepare);
    QString source(const QString& text);
    QString data(QByteArrayView bytes);
    QString buffer(qint64 bytes);
    QString launch(const KernelCall& call, Phase phase = Phase::Prepare);
    // A fresh one is built anew, past any cache, each time that its phase comes.
    QString pipeline(const QByteArray& spirv, const QString& entry, const ShaderSettings& settings,
                     std::optional<Phase> freshIn = {});
    QString launch(const Dispatch& dispatch, Phase phase = Phase::Prepare);

    // It builds once headed() has put its beginning before it.
    QByteArray body() const;

private:
    struct Step {
        QString statement;
        int times = 1;
    };

    QString newVariable(const QString& type, const QString& stem);
    QString functionOf(Phase phase) const;

    QStringList m_parts;
    QString m_constants;
    QString m_sources;
    QString m_data;
    QStringList m_declarations;
    QMap<Phase, QList<Step>> m_steps;
    QHash<QString, int> m_counts;
    QHash<QString, QString> m_variables; // By what they hold.
    QHash<QByteArray, QString> m_dataVariables;
};

// "cc reproduce.c -lOpenCL -lm"
QString buildCommand(Api api);

// `report` says what was seen on the device. The program prints it first.
QByteArray headed(const QByteArray& body, const DeviceDescription& device, Api api, const QString& report);

} // namespace clgauge::reproducer
