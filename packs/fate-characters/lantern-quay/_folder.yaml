name: { en: Heroes of Lantern Quay, ru: Герои Фонарной пристани }
