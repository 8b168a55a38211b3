#include "app/cli/sweep_output.h"

#include "app/cli/console.h"
#include "core/formats/csv/sheet.h"

#include <QXmlStreamWriter>

#include <cmath>
#include <format>

namespace escarp::cli {
namespace {

struct RateSeries {
    std::string id{};
    std::string name{};
    Colour colour = 0;
    std::vector<playtest::Rate> rates{}; ///< By point.
};

/// One for each team, then one for draws if there are any or `includesNoDraws` is set.
std::vector<RateSeries> listRateSeries(const SweepTable& table, bool includesNoDraws = false) {
    std::vector<RateSeries> series;
    for (const playtest::TeamRecord& record : table.points.front().teams) {
        series.push_back({record.team.id.text, record.team.name + " wins", record.team.colour});
    }
    series.push_back({"draws", "Drawn", 0x808080});
    for (const playtest::SweepPoint& point : table.points) {
        for (std::size_t index = 0; index < series.size(); ++index) {
            const int count = index < point.teams.size() ? point.teams[index].wins : point.drawCount;
            series[index].rates.push_back(playtest::Rate::of(count, point.runCount));
        }
    }
    if (!includesNoDraws && std::ranges::none_of(table.points, &playtest::SweepPoint::drawCount)) {
        series.pop_back();
    }
    return series;
}

std::string describeSample(const SweepTable& table) {
    return counted(table.points.front().runCount, "battle") + " for each value, with 95% confidence intervals";
}

/// Writes the elements of the plot. Its area runs from `left` to `right`, and from 100% at `top` to 0% at `bottom`.
class SvgPlotWriter {
public:
    static constexpr double left = 60;
    static constexpr double right = 700;
    static constexpr double top = 80;
    static constexpr double bottom = 400;

    SvgPlotWriter(QXmlStreamWriter& xml, const SweepTable& table) : m_xml(xml), m_table(table) {}

    /// `attributes` are pairs of a name and a value.
    void writeElement(const char* name, std::initializer_list<std::pair<const char*, std::string>> attributes,
                      const std::string& text = {}) {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            m_xml.writeAttribute(key, QString::fromStdString(value));
        }
        if (!text.empty()) {
            QString characters = QString::fromStdString(text);
            characters.removeIf([](QChar character) {
                return character < QChar::Space || character >= QChar(0xfffe);
            }); // XML has none of these.
            m_xml.writeCharacters(characters);
        }
        m_xml.writeEndElement();
    }

    void writeText(double x, double y, const char* anchor, const std::string& text, const char* size = "12") {
        writeElement("text",
                     {{"x", std::format("{:.1f}", x)},
                      {"y", std::format("{:.1f}", y)},
                      {"text-anchor", anchor},
                      {"font-size", size}},
                     text);
    }

    void writeAxes() {
        for (int percent = 0; percent <= 100; percent += 25) {
            const double y = getY(percent / 100.0);
            writeElement("path", {{"d", std::format("M{} {}H{}", left, y, right)},
                                  {"stroke", percent == 50 ? "#858d9b" : "#dde1e7"}});
            writeText(left - 8, y + 4, "end", std::to_string(percent) + '%');
        }
        constexpr std::size_t maxLabelCount = 12;
        const std::size_t stride = (m_table.points.size() + maxLabelCount - 1) / maxLabelCount;
        for (std::size_t index = 0; index < m_table.points.size(); ++index) {
            const double value = m_table.points[index].value;
            if (index % stride == 0) {
                writeText(getX(index), bottom + 20, "middle", m_table.parameter.formatValue(value));
            }
            if (value == m_table.parameter.value) {
                writeElement("path",
                             {{"d", std::format("M{:.1f} {}V{}", getX(index), top, bottom)}, {"stroke", "#9a5f00"}});
                writeText(getX(index), top - 8, "middle", "Current");
            }
        }
    }

    void writeSeries(const RateSeries& series, double legendY) {
        std::string line;
        std::string band;
        std::string intervals;
        const std::string colour = std::format("#{:06x}", series.colour);
        for (std::size_t index = 0; index < series.rates.size(); ++index) {
            const auto& [share, low, high] = series.rates[index];
            const auto formatPoint = [&](double part) {
                return std::format("{:.1f},{:.1f} ", getX(index), getY(part));
            };
            line += formatPoint(share);
            band.insert(0, formatPoint(low)).append(formatPoint(high));
            intervals += 'M' + formatPoint(low) + 'L' + formatPoint(high);
            writeDot(getX(index), getY(share), colour);
        }
        if (m_table.parameter.options.empty()) {
            writeElement("polygon", {{"points", band}, {"fill", colour}, {"opacity", "0.2"}});
            writeElement("polyline", {{"points", line}, {"fill", "none"}, {"stroke", colour}, {"stroke-width", "2"}});
        }
        writeElement("path", {{"d", intervals}, {"stroke", colour}});
        writeDot(right + 20, legendY - 4, colour);
        writeText(right + 30, legendY, "start", series.name);
    }

private:
    void writeDot(double x, double y, const std::string& colour) {
        writeElement(
            "circle",
            {{"cx", std::format("{:.1f}", x)}, {"cy", std::format("{:.1f}", y)}, {"r", "3.5"}, {"fill", colour}});
    }
    double getX(std::size_t index) const {
        return left + (right - left) * (static_cast<double>(index) + 0.5) / static_cast<double>(m_table.points.size());
    }
    static double getY(double share) { return bottom - share * (bottom - top); }

    QXmlStreamWriter& m_xml;
    const SweepTable& m_table;
};

} // namespace

std::string formatSweepText(const SweepTable& table) {
    constexpr int scaleWidth = 40;
    const auto getColumn = [](double share) { return static_cast<std::size_t>(std::lround(share * scaleWidth)); };
    std::string text = table.title + '\n' + describeSample(table) + "; * is the current value\n";
    for (const RateSeries& series : listRateSeries(table)) {
        text += std::format("\n{:36}{:19}{:18}{}\n", series.name, "0%", "50%", "100%");
        for (std::size_t index = 0; index < table.points.size(); ++index) {
            const auto& [share, low, high] = series.rates[index];
            std::string scale(scaleWidth + 1, ' ');
            scale.front() = scale[scaleWidth / 2] = scale.back() = ':';
            std::ranges::fill(std::span(scale).subspan(getColumn(low), getColumn(high) - getColumn(low) + 1), '-');
            scale[getColumn(share)] = 'o';
            const double value = table.points[index].value;
            text += std::format("{:>9}{} {:5.1f}% {:18}{}\n", table.parameter.formatValue(value),
                                value == table.parameter.value ? '*' : ' ', share * 100,
                                std::format("({:.1f} to {:.1f})", low * 100, high * 100), scale);
        }
    }
    return text;
}

std::string formatSweepCsv(const SweepTable& table) {
    const std::vector<RateSeries> allSeries = listRateSeries(table, true);
    std::string text = sheetCell(table.parameter.key) + ",runs";
    for (const RateSeries& series : allSeries) {
        for (const char* const suffix : {" rate", " low", " high"}) {
            text += ',' + sheetCell(series.id + suffix);
        }
    }
    for (std::size_t index = 0; index < table.points.size(); ++index) {
        const std::string value = table.parameter.formatValue(table.points[index].value);
        text += std::format("\n{},{}", table.parameter.options.empty() ? value : sheetCell(value),
                            table.points[index].runCount);
        for (const RateSeries& series : allSeries) {
            const auto& [share, low, high] = series.rates[index];
            text += std::format(",{:.6f},{:.6f},{:.6f}", share, low, high);
        }
    }
    return text + '\n';
}

std::string formatSweepSvg(const SweepTable& table) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("viewBox", "0 0 860 440");
    xml.writeAttribute("font-family", "sans-serif");
    SvgPlotWriter plot(xml, table);
    plot.writeElement("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
    plot.writeText(SvgPlotWriter::left, 28, "start", table.title, "16");
    plot.writeText(SvgPlotWriter::left, 48, "start", describeSample(table));
    plot.writeAxes();
    double legendY = SvgPlotWriter::top;
    for (const RateSeries& series : listRateSeries(table)) {
        plot.writeSeries(series, legendY += 20);
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace escarp::cli
