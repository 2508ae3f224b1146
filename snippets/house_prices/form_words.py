"""The words of the form, each as a pair: English, then Chinese."""

# Each required field: its name, and what it means.
FORM_FIELDS = {
    "neighborhood": [
        ("Neighbourhood", "街区"),
        ("The part of Ames where the house stands.", "房子位于埃姆斯的哪个街区。"),
    ],
    "area": [
        ("Living area", "居住面积"),
        (
            "All floors above ground, without the basement or garage.",
            "地上各层之和，不含地下室和车库。",
        ),
    ],
    "lot_area": [
        ("Lot area", "地块面积"),
        ("All the land, including that under the house.", "全部土地，含房屋占地。"),
    ],
    "total_bsmt_sf": [
        ("Basement area", "地下室面积"),
        ("Finished or not. 0 if there is none.", "装修与否都算，没有则填 0。"),
    ],
    "garage_cars": [
        ("Garage spaces", "车库车位数"),
        ("How many cars fit. 0 if there is none.", "能停几辆车，没有车库则填 0。"),
    ],
    "year_built": [
        ("Year built", "建造年份"),
        ("Four digits. Not the year of a remodelling.", "四位数字，不是翻修的年份。"),
    ],
    "overall_qual": [
        ("Quality", "整体质量"),
        (
            "Materials and finish, from 1 (very poor) to 10. Average is 5.",
            "用料和做工，从 1（很差）到 10，一般为 5。",
        ),
    ],
    "overall_cond": [
        ("Condition", "整体状况"),
        (
            "State of repair, from 1 (very poor) to 10. Average is 5.",
            "保养得如何，从 1（很差）到 10，一般为 5。",
        ),
    ],
}

FORM_WORDS = {
    "title": ("House prices in Ames", "埃姆斯房价估算"),
    "intro": (
        "Give all eight facts about a house in Ames, Iowa, for an estimate of its "
        "sale price.",
        "填写美国艾奥瓦州埃姆斯一套房子的全部八项信息，估算它的成交价。",
    ),
    "units": ("Areas are in", "面积单位"),
    "feet": ("square feet", "平方英尺"),
    "metres": ("square metres", "平方米"),
    "choose": ("Choose…", "请选择…"),
    "unlisted": ("Not in this list", "不在列表中"),
    "send": ("Estimate the price", "估价"),
    "example": ("Fill in an example", "填入示例"),
    "blank": ("Fill this in.", "请填写此项。"),
    "digits": (
        "Give just the number, such as 1500, 1,500 or 139.5.",
        "请只填数字，如 1500、1,500 或 139.5。",
    ),
    "whole": ("Give a whole number, in digits.", "请用阿拉伯数字填写整数。"),
    "switch": (
        "You can choose square metres above.",
        "可以在上方把单位改为平方米。",
    ),
    "small": (
        "{0} square metres is very small. Check the number.",
        "{0} 平方米太小了，请核对。",
    ),
    "noPlace": (
        "Not used. The price is for such a house anywhere in Ames.",
        "没有用到。这是埃姆斯全市同类房子的估价。",
    ),
    "inFeet": ("Areas here are in square feet.", "这里的面积以平方英尺计。"),
    "refused": ("No price yet. Check: {0}.", "暂时无法估价，请检查：{0}。"),
    "comma": (", ", "、"),
    "colon": (": ", "："),
    "stop": (". ", "。"),
    "price": ("About ${0}", "约 {0} 美元"),
    "interval": ("90% interval: ${0} to ${1}", "90% 区间：{0} 至 {1} 美元"),
    "warnings": ("Before you rely on this price", "采用这个价格之前请注意"),
    "basis": (
        "At the prices of {0}. Other facts, such as the kitchen and the bathrooms, "
        "were estimated from these eight.",
        "按 {0} 年的价格水平计。厨房、浴室等其他信息由这八项估计得出。",
    ),
    "down": (
        "No answer. Is the service still running?",
        "没有收到响应。服务还在运行吗？",
    ),
    "api": (
        "For programs: every field and endpoint",
        "供程序调用：全部字段和端点（英文）",
    ),
}
