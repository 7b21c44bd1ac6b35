#pragma once

#include "core/formats/import/logreader.h"

namespace clgauge::importing {

// The half of the reader of clpeak's text that knows whose results are being read: back end, device, driver, version.
class ClpeakHeader : public LogReader
{
protected:
    enum class Layout { Old, Second, Banner, Indexed }; // Second is either of the last two.

    explicit ClpeakHeader(Findings& allFindings);

    void takeDiffMarksBefore(const Label& label);
    bool takeHeader(const Label& label);
    void deliver() override;

    // The draft, or else the next one if it has results, is of this back end or other tool.
    void setOwner(const QString& owner);
    // Nothing where the results are left out by name.
    std::optional<Api> api() const;

    Layout layout = Layout::Old;
    bool hasUnitsOnRows = false;

private:
    bool takeBackend(const Label& label);
    bool takePlatform(const Label& label);
    bool takeDevice(const Label& label);
    bool takeProperty(const Label& label);
    bool takeSign(const Label& label);
    bool headsSomething(const Label& label) const;
    QString version() const;

    QString m_backend; // Stays for the devices that follow.
    QString m_backendBeforeDiff;
    qsizetype m_marksTakenUpTo = 0;
    QString m_otherTool;
    QString m_platform;
    DeviceCounter m_counter;
    QStringView m_afterHeader;
};

} // namespace clgauge::importing
